"""Checks that includes point only upward in their own column, or into common. See docs/architecture.md."""

import re
import sys
from pathlib import Path

COLUMNS = {
    "common": ["base", "os", "content", "sim", "secure", "wire", "transport", "replay", "autopilot"],
    "server": ["world", "room", "store", "ops", "host", "app"],
    "client": ["link", "splice", "profile", "view", "audio", "platform", "screens", "studio", "bots", "app"],
}
CROSSINGS = {("client/app", "server/host"), ("client/studio", "server/world")}
TRANSPORT_USERS = {"server/host", "server/app", "client/bots", "client/app"}


def allowed(source: str, target: str) -> bool:
    if source == target or (source, target) in CROSSINGS:
        return True
    if target == "common/transport":
        return source in TRANSPORT_USERS
    (column, layer), (target_column, target_layer) = source.split("/"), target.split("/")
    if column != target_column:
        return target_column == "common"
    return COLUMNS[column].index(target_layer) < COLUMNS[column].index(layer)


def main() -> int:
    faults = [
        f"{path}: {source} may not include {target}"
        for column in COLUMNS
        for path in sorted(Path(column).rglob("*.[ch]pp"))
        for source in ["/".join(path.parts[:2])]
        for target in re.findall(r'^#include "(\w+/\w+)/', path.read_text(encoding="utf-8"), re.MULTILINE)
        if not allowed(source, target)
    ]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
