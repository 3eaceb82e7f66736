"""How colours look to different eyes."""

import numpy as np

# In linear RGB: luminance, and the full-severity matrices of Machado, Oliveira and Fernandes (2009).
LUMINANCE = (0.2126, 0.7152, 0.0722)
EYES = {
    "grey": [LUMINANCE] * 3,
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def linear(colours):
    shares = np.asarray(colours) / 255
    return np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)


def contrast(one, other, eyes=None):
    """The WCAG ratio, for colours or for whole pictures pixel by pixel."""
    seen = [linear(colours) @ np.transpose(EYES[eyes] if eyes else np.eye(3)) for colours in (one, other)]
    first, second = (np.clip(colours, 0, 1) @ LUMINANCE + 0.05 for colours in seen)
    return np.maximum(first, second) / np.minimum(first, second)
