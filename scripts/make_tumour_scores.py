"""Write cmwidget/datasets/tumour_scores.csv: python scripts/make_tumour_scores.py

Each row is one of the 569 tumours in scikit-learn's bundled breast-cancer data: whether it is
malignant (1), and its out-of-fold probability of malignancy from a logistic regression on
standardised mean texture and mean smoothness. Two weak features leave room for a trade-off
between misses and false alarms.

Data: Wolberg, Mangasarian, Street and Street, Breast Cancer Wisconsin (Diagnostic),
UCI Machine Learning Repository, doi:10.24432/C5DW2B, CC BY 4.0.
"""

from pathlib import Path

from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FEATURES = ["mean texture", "mean smoothness"]
OUTPUT = Path(__file__).resolve().parent.parent / "cmwidget" / "datasets" / "tumour_scores.csv"


def main() -> None:
    tumours = load_breast_cancer()
    features = tumours.data[:, [list(tumours.feature_names).index(name) for name in FEATURES]]
    malignant = (tumours.target == 0).astype(int)  # scikit-learn codes malignant as 0

    # Solved to convergence, so that the six decimals do not depend on where a solver stops.
    regression = LogisticRegression(solver="newton-cholesky", tol=1e-12)
    scores = cross_val_predict(
        make_pipeline(StandardScaler(), regression),
        features,
        malignant,
        cv=StratifiedKFold(n_splits=5, shuffle=True, random_state=0),
        method="predict_proba",
    )[:, 1]

    rows = [f"{label},{score:.6f}\n" for label, score in zip(malignant, scores, strict=True)]
    OUTPUT.write_text("malignant,score\n" + "".join(rows), encoding="utf-8", newline="\n")
    print(f"{len(rows)} rows, {malignant.sum()} malignant,", end=" ")
    print(f"AUC {roc_auc_score(malignant, scores):.4f}")


if __name__ == "__main__":
    main()
