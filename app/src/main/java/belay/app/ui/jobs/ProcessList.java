package belay.app.ui.jobs;

import static belay.app.ui.look.Controls.elastic;
import static belay.app.ui.look.Controls.label;
import static belay.app.ui.look.Controls.rigid;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import belay.app.ui.look.Controls;
import belay.app.ui.look.EvenRows;
import belay.app.ui.look.Visible;
import belay.core.protocol.Member;
import belay.core.protocol.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import org.jspecify.annotations.Nullable;

/** A job's processes, each under its parent. */
final class ProcessList extends EvenRows<ProcessList.Branch> {
  record Branch(int depth, Member process) {}

  private static final int ROW = 22;
  private static final int MOST_ROWS = 6;
  private static final int DEEPEST = 8;

  ProcessList() {
    super(ROW, MOST_ROWS);
    getStyleClass().add("processes");
    setAccessibleText("Processes");

    setMinHeight(2 * ROW);
    setCellFactory(_ -> new BranchCell());
  }

  void show(List<Member> processes) {
    Set<Long> pids = processes.stream().map(Member::pid).collect(toSet());
    Map<Long, List<Member>> children = processes.stream().collect(groupingBy(Member::parent));
    List<Branch> tree = new ArrayList<>();
    processes.stream()
        .filter(process -> !pids.contains(process.parent()))
        .forEach(root -> grow(new Branch(0, root), children, tree));
    if (!tree.equals(getItems())) {
      getItems().setAll(tree);
    }
  }

  private static void grow(Branch branch, Map<Long, List<Member>> children, List<Branch> tree) {
    tree.add(branch);
    for (Member child : children.getOrDefault(branch.process().pid(), List.of())) {
      grow(new Branch(branch.depth() + 1, child), children, tree);
    }
  }

  private static final class BranchCell extends ListCell<Branch> {
    private final Label command = elastic(label("", "mono"));
    private final Label facts = rigid(label("", "muted"));
    private final Tooltip whole = new Tooltip();

    BranchCell() {
      setPrefWidth(0);
      command.setTooltip(whole);
      setGraphic(Controls.row(command, facts));
    }

    @Override
    protected void updateItem(@Nullable Branch branch, boolean empty) {
      super.updateItem(branch, empty);
      getGraphic().setVisible(branch != null);
      if (branch != null) {
        Member process = branch.process();
        int depth = Math.min(DEEPEST, branch.depth());
        whole.setText(Visible.line(process.command()));
        command.setText((depth == 0 ? "" : "  ".repeat(depth - 1) + "└ ") + whole.getText());
        facts.setText(process.pid() + " · " + Words.size(process.memory()));
        setAccessibleText(whole.getText() + ", process " + facts.getText());
      }
    }
  }
}
