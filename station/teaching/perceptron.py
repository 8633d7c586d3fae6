"""Training of an operating range's classifier. It uses NumPy, since a station has no torch."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from calibration.light.operating_range import CLASS_COUNT, WindowClassifier
from calibration.light.window_features import Floats
from calibration.packed_array import PackedArray

_UNIT_COUNT, _BATCH_SIZE, _EPOCH_COUNT, _MIN_STEP_COUNT = 64, 128, 14, 400
_PEAK_RATE, _WEIGHT_DECAY = 0.015, 0.03
_VARIANCE_FLOOR = 0.01


def fit_perceptron(
    features: Floats, labels: NDArray[np.intp], rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Return hidden and output weights, each with a last row of biases, for centered `features`."""
    # The bands are strongly correlated, and the faults show in their differences.
    spreads = features.std(axis=0) + 1e-3
    variances, directions = np.linalg.eigh(np.cov((features / spreads).T))
    whitening = directions / np.sqrt(variances + _VARIANCE_FLOOR) / spreads[:, None]
    inputs = _append_ones((features @ whitening).astype(np.float32))
    shapes = (inputs.shape[1], _UNIT_COUNT), (_UNIT_COUNT + 1, CLASS_COUNT)
    hidden, output = (rng.normal(0, s[0] ** -0.5, s).astype(np.float32) for s in shapes)
    moments = [np.zeros((2, *shape), np.float32) for shape in shapes]
    step_count = max(_EPOCH_COUNT * len(inputs) // _BATCH_SIZE, _MIN_STEP_COUNT)
    for step in range(step_count):
        batch = rng.integers(len(inputs), size=_BATCH_SIZE)
        activations = _append_ones(np.maximum(inputs[batch] @ hidden, 0))
        logits = activations @ output
        errors = np.exp(logits - logits.max(axis=1, keepdims=True))
        errors /= errors.sum(axis=1, keepdims=True)
        errors[np.arange(_BATCH_SIZE), labels[batch]] -= 1
        hidden_errors = (errors @ output[:-1].T) * (activations[:, :-1] > 0)
        gradients = inputs[batch].T @ hidden_errors, activations.T @ errors
        rate = _PEAK_RATE * (1 - step / step_count)
        for weights, gradient, (first, second) in zip(
            (hidden, output), gradients, moments, strict=True
        ):  # AdamW
            first += 0.1 * (gradient - first)
            second += max(0.01, 1 / (step + 1)) * (gradient**2 - second)
            weights -= rate * (first / (np.sqrt(second) + 1e-6) + _WEIGHT_DECAY * weights)
    return np.vstack([whitening @ hidden[:-1], hidden[-1]], dtype=np.float32), output


def merge_perceptrons(
    feature_means: Floats, perceptrons: Sequence[tuple[Floats, Floats]]
) -> WindowClassifier:
    """Return one classifier that gives the mean of the perceptrons' logits."""
    hidden_layers, output_layers = zip(*perceptrons, strict=True)
    biases = np.sum([layer[-1] for layer in output_layers], axis=0)
    output = np.vstack([*(layer[:-1] for layer in output_layers), biases]) / len(perceptrons)
    return WindowClassifier(
        feature_means=PackedArray.of(feature_means),
        hidden_weights=PackedArray.of(np.hstack(hidden_layers)),
        output_weights=PackedArray.of(output),
    )


def _append_ones(rows: Floats) -> Floats:
    return np.concatenate([rows, np.ones((len(rows), 1), np.float32)], axis=1)
