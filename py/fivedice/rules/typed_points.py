"""Points as people say them: "+29", "29 points", "29分", "1,029" or "1.029"."""

import re
import unicodedata

UNIT = r"(?:points?|pts?|punkte?|pkt\.?|[分点])"
_THOUSANDS = re.compile(r"(?<=\d)(?<!\b0)[,.](?=\d{3}(?!\d))")
_SAID = re.compile(rf"\+*\s*(.*?)\s*{UNIT}?$", re.IGNORECASE | re.DOTALL)


def bare_number(text: str) -> str:
    """Without its sign, its unit and the marks between thousands. What is left may be no number."""
    plain = "".join(c for c in unicodedata.normalize("NFKC", text[:100]) if unicodedata.category(c) != "Cf")
    return _SAID.sub(r"\1", _THOUSANDS.sub("", plain).strip(), count=1)
