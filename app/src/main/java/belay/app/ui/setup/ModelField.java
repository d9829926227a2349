package belay.app.ui.setup;

import belay.app.ui.look.Controls;
import belay.app.ui.look.TextSize;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The model's name, and under it those of the server's models that fit what is typed. */
final class ModelField extends VBox {
  private static final int SHOWN = 100;
  private static final int ROW = 28;
  private static final double ROWS_IN_SIGHT = 6.5;

  private final TextField name = Field.input(new TextField(), "model-name", "");
  private final VBox offers = Controls.styled(new VBox(), "models");
  private final ScrollPane frame = Controls.styled(new ScrollPane(offers), "models-frame");
  private final Runnable picked;
  private List<String> listed = List.of();

  /** What was typed since the list came. A name from before would hide the other models. */
  private String search = "";

  ModelField(Runnable list, Runnable picked) {
    this.picked = picked;
    name.setAccessibleText("Model");
    name.setOnAction(_ -> enter(list));
    name.textProperty().subscribe((_, typed) -> search(typed));
    frame.setFitToWidth(true);
    frame.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    frame.setMinHeight(USE_PREF_SIZE);
    HBox line =
        Controls.row(Controls.elastic(name), Controls.button("List models", list, "beside"));
    getChildren().add(new Field("Model", new VBox(4, line, frame)));
    draw();
  }

  String text() {
    return name.getText();
  }

  void set(String model) {
    listed = List.of();
    name.setText(model);
    draw();
  }

  /** The only model of a server needs no choosing. */
  void offer(List<String> names) {
    if (names.size() == 1) {
      pick(names.getFirst());
      return;
    }
    listed = names;
    name.requestFocus();
    name.selectAll();
    search("");
  }

  private void search(String words) {
    search = words;
    draw();
  }

  private void enter(Runnable list) {
    if (!search.isBlank() && !matches().isEmpty()) {
      pick(listed.contains(text().strip()) ? text().strip() : matches().getFirst());
    } else {
      (text().isBlank() ? list : picked).run();
    }
  }

  private void pick(String model) {
    name.requestFocus();
    set(model);
    name.end();
    picked.run();
  }

  private List<String> matches() {
    List<String> words = List.of(search.toLowerCase(Locale.ROOT).split("\\s+"));
    return listed.stream()
        .filter(model -> words.stream().allMatch(model.toLowerCase(Locale.ROOT)::contains))
        .toList();
  }

  private void draw() {
    List<String> matches = matches();
    offers.getChildren().setAll(matches.stream().limit(SHOWN).map(this::choice).toList());
    if (matches.size() > SHOWN) {
      String more = "and %s more: type to narrow them down".formatted(matches.size() - SHOWN);
      offers.getChildren().add(Controls.label(more, "small", "muted"));
    }
    Controls.show(frame, !matches.isEmpty());
    frame.setPrefViewportHeight(
        ROW * TextSize.scale(this) * Math.min(matches.size(), ROWS_IN_SIGHT));
    frame.setVvalue(0);
    name.setPromptText(listed.isEmpty() ? "Pick from the list, or enter a name" : "Type to search");
  }

  private Node choice(String model) {
    Button choice = Controls.button(model, () -> pick(model), "quiet");
    choice.setMinWidth(0);

    choice.setMaxWidth(Double.MAX_VALUE);
    return choice;
  }
}
