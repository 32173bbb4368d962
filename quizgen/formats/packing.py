"""XML and zip files as the writers make them."""

import io
import zipfile
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from quizgen.render.markdown import printable


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """Append new elements, each inside the last, as in `a/b`. The innermost gets the text and attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text and printable(text)  # XML has no way to write a control character.
    parent.attrib = {name: printable(value) for name, value in attributes.items()}
    return parent


def xml_bytes(root: Element) -> bytes:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'.encode()


def zip_bytes(members: Mapping[str, bytes]) -> bytes:
    """Undated, so that the same members make the same file."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in members.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return out.getvalue()
