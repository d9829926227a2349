/** What the user and the project have written for agents: instruction files and skills. */
@NullMarked
package belay.core.guidance;

import org.jspecify.annotations.NullMarked;
