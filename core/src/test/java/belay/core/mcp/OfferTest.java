package belay.core.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import belay.core.protocol.Json;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What a provider gets of a server's tools and results. */
class OfferTest {
  private static JsonNode json(String text) {
    return Json.MAPPER.readTree(text.replace('\'', '"'));
  }

  private static JsonNode portable(String schema) {
    return Json.MAPPER.readTree(Schemas.portable(json(schema)));
  }

  @Property(seed = "7")
  void namesAreValidAndDistinct(@ForAll @Size(max = 6) List<@StringLength(max = 70) String> words) {
    var names = new ToolNames();
    assertThat(
            words.stream().flatMap(server -> words.stream().map(tool -> names.next(server, tool))))
        .doesNotHaveDuplicates()
        .allMatch(name -> name.matches("mcp__[a-zA-Z0-9_-]{1,59}"));
  }

  @Test
  void theTopOfASchemaBecomesAPlainObject() {
    assertThat(portable("null")).isEqualTo(json("{'type':'object','properties':{}}"));
    JsonNode merged =
        portable(
            "{'oneOf':[{'properties':{'a':{}},'required':['a']}],'allOf':[{'$ref':'#/$defs/B'}],'$defs':{'B':{'properties':{'b':{},'$c':{}},'required':['b','b']}}}");
    assertThat(merged.propertyNames()).doesNotContain("oneOf", "allOf");
    assertThat(merged.get("properties").propertyNames()).containsExactlyInAnyOrder("a", "b");
    assertThat(merged.get("required")).isEqualTo(json("['b']"));
  }

  @Test
  void whatAProviderWouldRefuseIsLoosenedButNoArgumentIsTakenForAKeyword() {
    assertThat(
            portable(
                    "{'$schema':'x','properties':{'pattern':{'type':'string','format':'uri','required':true},'l':{'type':'array'},'t':{'items':[{'type':'array'}]}}}")
                .get("properties"))
        .isEqualTo(
            json(
                "{'pattern':{'type':'string','description':'(format: uri)'},'l':{'type':'array','items':{}},'t':{'items':{'anyOf':[{'type':'array','items':{}}]}}}"));
  }

  @Test
  void anUnfitToolIsLeftOutAndNamed() {
    var tools =
        json(
            "[{'name':'a','inputSchema':{'properties':{'x[]':{}},'required':['x[]']}},{},7,{'name':'b','description':'B'},{'name':'b'}]");
    Catalogue catalogue = Catalogue.of(tools.valueStream().toList(), "Be kind.");
    assertThat(catalogue.tools())
        .singleElement()
        .extracting(Catalogue.Listed::description)
        .asString()
        .startsWith("B")
        .endsWith("Be kind.");
    assertThat(catalogue.notes()).hasSize(3).first().asString().contains("“a” is left out");
  }

  @Test
  void whatAModelCannotTakeIsNamed() {
    var result =
        Contents.of(
            json(
                "{'content':[{'type':'audio','data':'AAAA','mimeType':'audio/wav'},{'type':'image','data':'A'},{'type':'video'}],'structuredContent':{'n':1}}"));
    assertThat(result.text())
        .containsSubsequence("3 bytes of audio/wav", "Damaged", "video", "\"n\" : 1");
    assertThat(result.picture()).isNull();
  }
}
