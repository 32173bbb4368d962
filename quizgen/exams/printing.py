"""Joining PDFs into one, without typesetting them again."""

import io
import threading
from collections.abc import Iterable

# PDFium must not be entered by two threads at once.
_lock = threading.Lock()


def for_duplex(pdfs: Iterable[bytes]) -> bytes:
    """Each starts on a fresh sheet when the whole is printed on both sides."""
    return joined(pdfs, duplex=True)


def joined(pdfs: Iterable[bytes], *, duplex: bool = False) -> bytes:
    from pypdfium2 import PdfDocument

    file = io.BytesIO()
    with _lock, PdfDocument.new() as whole:
        for pdf in pdfs:
            with PdfDocument(pdf) as part:
                whole.import_pages(part)
                if duplex and len(part) % 2:
                    whole.new_page(*part.get_page_size(0)).close()
        whole.save(file)
    return file.getvalue()
