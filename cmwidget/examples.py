"""Named examples: the Scenario menu's counts, and real scores to put a threshold on."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ._counts import Counts

__all__ = [
    "CARD_FRAUD",
    "CONTENT_BLOCKS",
    "LIVER_SCAN",
    "SCREENING",
    "SPAM_FILTER",
    "tumour_scores",
]

# Web page blocks sorted into content and other, from the Korean article
# 「머신 러닝 분류 모델 평가」 (author unknown). FP = 6 is a reconstruction: the article says only
# that accuracy was over 94%, and reading that as below 95% allows 5, 6 or 7.
CONTENT_BLOCKS = Counts(tp=56, fn=10, fp=6, tn=215)

# Wikipedia's worked example of a faecal occult blood test.
SCREENING = Counts(tp=20, fn=10, fp=180, tn=1820)

# Altman and Bland, BMJ 1994.
LIVER_SCAN = Counts(tp=231, fn=27, fp=32, tn=54)

# These two are invented.
SPAM_FILTER = Counts(tp=170, fn=30, fp=4, tn=796)
CARD_FRAUD = Counts(tp=12, fn=38, fp=20, tn=9930)

_SCENARIOS = {
    "content_blocks": CONTENT_BLOCKS,
    "screening": SCREENING,
    "liver_scan": LIVER_SCAN,
    "spam_filter": SPAM_FILTER,
    "card_fraud": CARD_FRAUD,
}


def tumour_scores() -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """`(y_true, y_score)` for 569 tumours: 1 if malignant, and a model's probability of that.

    The scores are out-of-fold predictions of a logistic regression on two weak features.
    Data: Wolberg, Mangasarian, Street and Street, Breast Cancer Wisconsin (Diagnostic),
    UCI Machine Learning Repository, doi:10.24432/C5DW2B, CC BY 4.0.

    >>> y_true, y_score = tumour_scores()
    >>> len(y_score), int(y_true.sum())
    (569, 212)
    """
    path = Path(__file__).with_name("tumour_scores.csv")
    labels, scores = np.loadtxt(path, delimiter=",", skiprows=1, unpack=True)
    return labels.astype(np.int64), scores.copy()
