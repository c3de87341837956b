"""Rewrite two columns of cmwidget/datasets/companies.csv: python scripts/make_company_scores.py

`logistic` and `forest` are out-of-fold probabilities of bankruptcy, from the file's eight ratios.
The docstring of cmwidget.examples.companies describes the columns and how the rows were chosen.

Data: Tomczak, Polish Companies Bankruptcy, UCI Machine Learning Repository,
doi:10.24432/C5F600, CC BY 4.0.
"""

from pathlib import Path

import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

FILE = Path(__file__).resolve().parent.parent / "cmwidget" / "datasets" / "companies.csv"
MODELS = {
    # Solved to convergence, so that the six decimals do not depend on where a solver stops.
    "logistic": make_pipeline(
        StandardScaler(), LogisticRegression(solver="newton-cholesky", tol=1e-12)
    ),
    "forest": RandomForestClassifier(n_estimators=100, min_samples_leaf=3, random_state=0),
}


def main() -> None:
    table = pd.read_csv(FILE, dtype=str)  # as text, so that the ratios are written back unchanged
    ratios = table.loc[:, "debt":"profit_on_sales"].astype(float)
    bankrupt = table["bankrupt"].astype(int)
    folds = StratifiedKFold(n_splits=5, shuffle=True, random_state=0)
    for name, model in MODELS.items():
        scores = cross_val_predict(model, ratios, bankrupt, cv=folds, method="predict_proba")
        table[name] = [f"{score:.6f}" for score in scores[:, 1]]
        written = table[name].astype(float)
        print(
            f"{name}: AUC {roc_auc_score(bankrupt, written):.4f}, "
            f"average precision {average_precision_score(bankrupt, written):.4f}"
        )
    table.to_csv(FILE, index=False, lineterminator="\n")


if __name__ == "__main__":
    main()
