package belay.core.guidance;

import java.nio.file.Path;

/**
 * A file that was read.
 *
 * @param path as it was found, perhaps through links
 * @param text with plain line ends, and not blank
 */
record Document(Path path, Path real, Sources.Owner owner, String text) {}
