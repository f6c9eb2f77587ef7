"""Contrast as WCAG 2 defines it, and colours as a dichromat sees them."""

from math import dist

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
EYES = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deutan": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritan": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_XYZ = ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector)) for row in matrix]


def _xyz(colour, eye):
    parts = (byte / 255 for byte in bytes.fromhex(colour[1:]))
    linear = [n / 12.92 if n <= 0.04045 else ((n + 0.055) / 1.055) ** 2.4 for n in parts]
    return _times(_XYZ, [min(max(n, 0), 1) for n in _times(EYES[eye], linear)])


def contrast(one, other, eye="typical"):
    darker, lighter = sorted(_xyz(colour, eye)[1] for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def _lab(colour, eye):
    shares = (n / sum(white) for n, white in zip(_xyz(colour, eye), _XYZ))
    x, y, z = (n ** (1 / 3) if n > 0.008856 else 7.787 * n + 16 / 116 for n in shares)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other, eye):
    """CIE76 delta E. About 2 can just be seen."""
    return dist(_lab(one, eye), _lab(other, eye))
