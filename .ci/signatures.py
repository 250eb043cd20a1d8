#!/usr/bin/env python3
"""Prints each public signature of OLD that NEW lacks, and fails if there is one.

usage: signatures.py OLD.json NEW.json

The files are rustdoc's. cargo-semver-checks compares names and much else, but not types; this does.
A change that breaks no caller is listed, as it is printed, in compatible-changes.txt.
"""

import json
import sys
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

Json = Any

PRIVATE = "{private}"
C_ALIASES = {"c_int": "i32", "c_uint": "u32", "c_longlong": "i64", "c_ulonglong": "u64"}


class Crate:
    def __init__(self, path: str) -> None:
        document = json.loads(Path(path).read_bytes())
        self.items: dict[int, Json] = {int(key): item for key, item in document["index"].items()}
        self.root: int = document["root"]
        self.names: dict[int, str] = {int(key): entry["path"][-1] for key, entry in document["paths"].items()}
        self.exported = set(self.all_exports(self.root))

    def inner(self, key: int) -> tuple[str, Json]:
        """An item's kind and content. Another crate's has neither."""
        return next(iter(self.items[key]["inner"].items())) if key in self.items else ("", None)

    def is_public(self, key: int) -> bool:
        item = self.items.get(key)
        return bool(item) and item["visibility"] in ("public", "default") and "doc(hidden)" not in str(item["attrs"])

    def signatures(self, key: int, path: str, self_type: str = "Self") -> Iterator[str]:
        """One line for the item at `path`, and one for everything in it."""
        kind, inner = self.inner(key)
        if kind == "module":
            for name, child in self.exports(key):
                yield from self.signatures(child, f"{path}::{name}")
        elif kind in ("struct", "union", "enum", "trait", "variant"):
            yield f"{path} {self.text(inner.get('generics'))}"
            for name, child in self.parts(inner):
                yield from self.signatures(child, f"{path}::{name}")
            for block in inner.get("impls", []) + inner.get("implementations", []):
                if self.is_public(block):
                    yield from self.implementation(self.inner(block)[1], path)
        elif kind == "function":
            arguments = ", ".join(self.text(ty, self_type) for _, ty in inner["sig"]["inputs"])
            result = self.text(inner["sig"]["output"], self_type)
            yield f"{path} {self.text(inner['generics'], self_type)}({arguments}) -> {result}"
        elif kind == "struct_field":
            yield f"{path}: {self.text(inner)}"
        elif kind == "type_alias":
            yield f"{path} = {self.text(inner['type'])}"
        elif kind in ("constant", "assoc_const", "assoc_type", "static"):
            yield f"{path}: {self.text(inner['type'], self_type)}"

    def exports(self, module: int) -> Iterator[tuple[str, int]]:
        for key in filter(self.is_public, self.inner(module)[1]["items"]):
            kind, inner = self.inner(key)
            if kind != "use":
                yield self.items[key]["name"], key
            elif not inner["is_glob"]:
                if inner["id"] in self.items and not self.is_public(inner["id"]):
                    continue
                yield inner["name"], inner["id"]
            elif self.inner(inner["id"])[0] == "module":
                yield from self.exports(inner["id"])

    def all_exports(self, module: int) -> Iterator[int]:
        for _, key in self.exports(module):
            yield from self.all_exports(key) if self.inner(key)[0] == "module" else [key]

    def parts(self, inner: Json) -> Iterator[tuple[str, int]]:
        """The public fields, variants or associated items."""
        keys = [key for name in ("fields", "variants", "items") for key in inner.get(name, [])]
        if isinstance(inner.get("kind"), dict):
            (fields,) = inner["kind"].values()
            keys += fields if isinstance(fields, list) else fields["fields"]
        return ((self.items[key]["name"], key) for key in keys if self.is_public(key))

    def implementation(self, block: Json, path: str) -> Iterator[str]:
        if block["blanket_impl"] or block["is_negative"]:
            return
        self_type = self.text(block["for"])
        if block["trait"]:
            trait = self.text({"resolved_path": block["trait"]}, self_type)
            # No user can name these: private traits, and the compiler's own markers.
            if trait.split("<")[0] in (PRIVATE, "Freeze", "UnsafeUnpin", "StructuralPartialEq", "TrivialClone"):
                return
            path = f"impl {trait} for {self_type}"
            yield f"{path} {'' if block['is_synthetic'] else self.text(block['generics'])}"
        elif block["generics"]["params"]:
            path = f"impl {self_type} {self.text(block['generics'])}"
        for name, key in self.parts(block):
            if not block["trait"] or (self.inner(key)[0] == "assoc_type" and self.shows(block["trait"]["id"], name)):
                yield from self.signatures(key, f"{path}::{name}", self_type)

    def shows(self, trait: int, name: str) -> bool:
        """Whether a trait's item is public. Those of another crate's trait are."""
        return trait not in self.items or name in dict(self.parts(self.inner(trait)[1]))

    def text(self, node: Json, self_type: str = "Self") -> str:
        """A type or bound, spelled alike whichever module or alias it is named through."""
        match node:
            case None | False | "'_":
                return ""
            case {"generic": "Self"}:
                return self_type
            case {"resolved_path": inner}:
                return self.text(inner, self_type)
            case {"borrowed_ref": inner}:
                marks = self.text(inner["lifetime"]) + ("mut " if inner["is_mutable"] else "")
                return f"&{marks}{self.text(inner['type'], self_type)}"
            case {"raw_pointer": inner}:
                return ("*mut " if inner["is_mutable"] else "*const ") + self.text(inner["type"], self_type)
            case {"inputs": inputs, "is_c_variadic": variadic, "output": output}:
                return f"fn({self.text([[ty for _, ty in inputs], variadic], self_type)}) {self.text(output, self_type)}"
            case {"path": path, "id": key, "args": arguments}:
                return self.named(self.names.get(key, path), key, arguments, self_type)
            case {"tuple": parts}:
                return f"({self.text(parts, self_type)})"
            case {"array": {"type": element, "len": length}}:
                return f"[{self.text(element, self_type)}; {length}]"
            case {"primitive": inner} | {"generic": inner} | {"type": inner} if len(node) == 1:
                return self.text(inner, self_type)
            case dict():
                parts = ((name, self.text(value, self_type)) for name, value in node.items())
                return " ".join(f"{name}({text})" for name, text in parts if text)
            case list():
                return ", ".join(filter(None, (self.text(part, self_type) for part in node)))
        return str(node)

    def named(self, name: str, key: int, arguments: Json, self_type: str) -> str:
        listed = (arguments or {}).get("angle_bracketed", {}).get("args", [])
        if name == "View" and len(listed) == 3:
            member = listed[2]["type"]
            return ("&" if self.is_viewed_by_reference(member) else "") + self.text(member, self_type)
        kind, inner = self.inner(key)
        if kind == "type_alias" and not inner["generics"]["params"]:
            return self.text(inner["type"])
        name = PRIVATE if kind and key not in self.exported else C_ALIASES.get(name, name)
        inside = self.text([*(arguments or {}).get("angle_bracketed", {"": arguments}).values()], self_type)
        return f"{name}<{inside}>" if inside else name

    def is_viewed_by_reference(self, member: Json) -> bool:
        """A getter's `View<'_, Self, M>` is `&M` for an array, struct or union, and else `M`."""
        kind, inner = self.inner(member.get("resolved_path", {}).get("id"))
        if kind == "type_alias":
            return self.is_viewed_by_reference(inner["type"])
        traits = (self.inner(block)[1]["trait"] for block in (inner or {}).get("impls", []))
        return "array" in member or any(trait and trait["path"].endswith("NativeStruct") for trait in traits)


def compatible_changes() -> dict[str, str]:
    """Each released signature that may give way to another, and that other."""
    lines = Path(__file__).with_name("compatible-changes.txt").read_text().splitlines()
    old, new = ([line[2:] for line in lines if line.startswith(mark)] for mark in ("- ", "+ "))
    return dict(zip(old, new, strict=True))


def main(old_path: str, new_path: str) -> int:
    old, new = (set(crate.signatures(crate.root, "native_struct")) for crate in map(Crate, (old_path, new_path)))
    allowed = compatible_changes()
    gone = sorted(line for line in old - new if allowed.get(line) not in new)
    added = new - old
    for line in gone:
        print(f"gone or changed:\n- {line}")
        for nearest in get_close_matches(line, [other for other in added if other.split()[0] == line.split()[0]], n=1):
            print(f"+ {nearest}")
    print(f"{len(old) - len(gone)} of {len(old)} released signatures are kept")
    return 0 if old and not gone else 1


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
