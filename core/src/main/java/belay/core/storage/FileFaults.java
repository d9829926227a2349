package belay.core.storage;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words for the faults of files, where the JDK's message is often a bare path. */
public final class FileFaults {
  private FileFaults() {}

  /** For a sentence that names the file. */
  public static String cause(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file";
      case AccessDeniedException _ -> "permission denied";
      case DirectoryNotEmptyException _ -> "the folder is not empty";
      case FileAlreadyExistsException other ->
          new File(String.valueOf(other.getFile())).getName() + " is in the way";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }

  /** For one that does not. */
  public static String causeAndFile(IOException failure) {
    return failure instanceof FileSystemException other && other.getFile() != null
        ? cause(failure) + " (" + other.getFile() + ")"
        : cause(failure);
  }
}
