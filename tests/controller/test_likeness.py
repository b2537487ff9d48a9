import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from controller.likeness import Likeness
from controller.similarity import Condition, Encoder, Switching


@given(st.integers(0, 1000))
def test_the_closed_form_is_the_cosine_of_many_dimensions(seed):
    rng = np.random.default_rng(seed)
    encoder = Encoder("fourier", np.array([2, 0, 1]), np.array([1.0, 0, -1]), np.array([2.0, 1, 3]))
    weights, points, signals = rng.normal(size=4), rng.normal(size=(4, 3)), rng.normal(size=3)
    cosine = encoder.full((weights @ encoder.encode(points))[None])(signals[encoder.columns])[0]
    for threshold, target in ((cosine - 0.05, 7), (cosine + 0.05, None)):
        likeness = Likeness(Switching(encoder, [Condition(1, 7, weights, points, threshold)]))
        assert (likeness.next(1, signals), likeness.next(0, signals)) == (target, None)
