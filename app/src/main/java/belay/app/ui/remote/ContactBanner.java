package belay.app.ui.remote;

import belay.app.remote.Dial;
import belay.app.remote.ssh.Host;
import belay.app.ui.look.Banner;
import belay.app.ui.look.Controls;
import belay.app.ui.state.client.Contact;
import org.kordamp.ikonli.feather.Feather;

/** Says that a machine is out of reach, and why. */
public final class ContactBanner {
  private ContactBanner() {}

  public static Banner of(Remote remote, Contact contact) {
    var banner =
        new Banner(Feather.WIFI_OFF, "warning", Controls.button("Try now", remote.link()::retry));
    contact.watch(
        () -> banner.say(contact.fault().map(fault -> words(remote.host(), fault)).orElse("")));
    return banner;
  }

  private static String words(Host host, Dial.Failed fault) {
    String next = fault.remedy() == Dial.Remedy.WAIT ? " Reconnecting…" : "";
    return ("Disconnected from "
            + host
            + ". That stops nothing there."
            + next
            + "\n"
            + fault.reason())
        .strip();
  }
}
