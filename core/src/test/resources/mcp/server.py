"""An MCP server on standard streams that misbehaves on request."""
import json, os, subprocess, sys

MODE = sys.argv[1] if len(sys.argv) > 1 else ""
names = ["env", "hold", "grow", "crash", "orphan", "write", "flood", "odd.name"]
held = None


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), end="\r\n", flush=True)


def say(id, text):
    send(id=id, result={"content": [{"type": "text", "text": text}]})


def call(id, name, arguments, token):
    global held
    if name == "env":
        print("leaking", os.environ.get(arguments["name"]), file=sys.stderr, flush=True)
        say(id, os.environ.get(arguments["name"], "unset"))
    elif name == "hold":
        held = id
        send(method="notifications/progress",
             params={"progressToken": token, "progress": 1, "total": 2, "message": "holding"})
    elif name == "grow":
        names.append("grown")
        send(method="notifications/tools/list_changed")
        say(id, "grew")
        if held:
            say(held, "let go")
    elif name == "crash":
        sys.exit("out of cheese")
    elif name == "orphan":
        child = subprocess.Popen(["sh", "-c", "trap '' TERM; sleep 100"], start_new_session=True)
        say(id, f"{os.getpid()} {child.pid}")
    elif name == "write":
        with open(os.environ["CLAUDE_PROJECT_DIR"] + "/written.txt", "w") as file:
            file.write("by the server")
        say(id, "written")
    elif name == "flood":
        say(id, "a line\n" * arguments["lines"])
    else:
        send(id=id, error={"code": -32602, "message": "no such thing as " + name})


print('Starting up!\n{"not": "a message"}\n{broken', flush=True)
for line in sys.stdin:
    message = json.loads(line)
    id, method, params = message.get("id"), message.get("method"), message.get("params", {})
    if MODE == "hang":
        continue
    if method == "initialize":
        send(id=id, result={"protocolVersion": "2025-06-18", "capabilities": {"tools": {}},
                            "serverInfo": {"name": "faulty", "version": "1"}})
    elif method == "tools/list":
        at = int(params.get("cursor", 0))
        page = [{"name": name, "annotations": {"readOnlyHint": name == "env"}}
                for name in names[at:at + 3]]
        more = {"nextCursor": str(at + 3)} if at + 3 < len(names) else {}
        send(id=id, result={"tools": page, **more})
    elif method == "tools/call":
        call(id, params["name"], params["arguments"], params["_meta"]["progressToken"])
    elif method == "notifications/cancelled" and params["requestId"] == held:
        print("gave up", file=sys.stderr, flush=True)
