package belay.core.conversation;

import static java.util.Objects.requireNonNull;

import belay.core.output.LogRetention;
import belay.core.protocol.JobEvent;
import belay.core.storage.PrivateFiles;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The logs of the jobs in some entries, on their way from a conversation to its fork. */
record JobFiles(Store store, ConversationFolder from, ConversationFolder to) {
  void copy(List<Entry> entries) throws IOException {
    Set<Path> taken = new HashSet<>();
    for (Entry entry : entries) {
      if (entry.event() instanceof JobEvent.JobStarted job) {
        taken.add(store.jobLog(job.log()));
      }
    }
    try (Stream<Path> logs = Files.list(PrivateFiles.createFolder(from.jobs()))) {
      for (Path log : logs.filter(part -> taken.contains(LogRetention.base(part))).toList()) {
        share(log, to.jobs().resolve(log.getFileName()));
      }
    }
    for (Path log : taken) {
      copySubagent(log.getFileName().toString());
    }
  }

  private void copySubagent(String job) throws IOException {
    if (from.subagent(job).exists()) {
      Path twin = to.subagent(job).log();
      PrivateFiles.createFolder(requireNonNull(twin.getParent()));
      Files.copy(from.subagent(job).log(), twin);
    }
  }

  private static void share(Path file, Path twin) throws IOException {
    try {
      Files.createLink(twin, file);
    } catch (NoSuchFileException _) {
      // It has been pruned meanwhile.
    } catch (FileSystemException _) {
      Files.copy(file, twin);
    }
  }
}
