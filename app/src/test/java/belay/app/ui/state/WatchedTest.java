package belay.app.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.util.Subscription;
import org.junit.jupiter.api.Test;

class WatchedTest {
  @Test
  void aWatcherThatIsUnsubscribedDuringAChangeHearsNoMore() {
    Watched model = new Watched() {};
    List<String> heard = new ArrayList<>();
    List<Subscription> later = new ArrayList<>();
    var _ = model.onChange(() -> later.forEach(Subscription::unsubscribe));
    later.add(model.onChange(() -> heard.add("gone")));
    var _ = model.onChange(() -> heard.add("staying"));

    model.changed();

    assertThat(heard).containsExactly("staying");
  }
}
