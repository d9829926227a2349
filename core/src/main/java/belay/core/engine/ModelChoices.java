package belay.core.engine;

import belay.core.agent.Setting;
import belay.core.model.Models;
import belay.core.protocol.Request;
import belay.core.secret.Secrets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The model of each conversation that has its own, and one for all others. */
final class ModelChoices {
  private final Models models;
  private final Secrets secrets;
  private final ModelChoice usual;
  private final Map<String, ModelChoice> own = new ConcurrentHashMap<>();

  ModelChoices(Models models, Secrets secrets) {
    this.models = models;
    this.secrets = secrets;
    usual = new ModelChoice(models);
  }

  void use(Request.UseModel request) {
    request.endpoint().secrets().forEach(secrets::add);
    if (request.conversation() == null) {
      usual.use(request.endpoint());
    } else {
      var choice = new ModelChoice(models);
      choice.use(request.endpoint());
      own.put(request.conversation(), choice);
    }
  }

  Optional<Setting.ChosenModel> of(String conversation) {
    return own.getOrDefault(conversation, usual).get();
  }
}
