"""Every figure that the lessons state, worked out afresh.

The functions from `playground` on are named after the notebooks. Each takes its notebook's
variables and returns, for each "##" section, the figures in it. A bare number is an input that
the prose itself chooses, such as where to drag a slider.
"""

import re

import numpy as np
import pytest
from scipy.stats import binom, binomtest, norm
from sklearn.metrics import (
    average_precision_score,
    classification_report,
    precision_recall_curve,
    roc_auc_score,
)

from cmwidget import Choice, Counts, Exercise, TableExercise, ThresholdWidget, examples

from .lessons import prose


def percent(value, digits=1):
    return f"{value:.{digits}%}"


def whole(value):
    return percent(value, 0)


def rates(counts, *metrics):
    return [percent(getattr(counts, metric)) for metric in metrics]


def three_rates(c):
    """A question's prevalence, sensitivity and specificity, which have to be exact."""
    shares = c.prevalence, c.recall, c.specificity
    assert shares == tuple(round(share, 2) for share in shares)
    return [whole(share) for share in shares]


def wilson(found, out_of):
    return binomtest(found, out_of).proportion_ci(method="wilson")


def interval(found, out_of, digits=1):
    return [found, out_of, *(percent(end, digits) for end in wilson(found, out_of) if end < 1)]


def four(c):
    return [c.tp, c.fn, c.fp, c.tn]


def right(c):
    return [c.tp + c.tn, c.total]


def flagged(c):
    return [c.tp, c.tp + c.fp]


def first_to_reach(recall, at):
    """The threshold at which a drag to the left first gives this recall."""
    return next(step / 100 for step in range(100, 0, -1) if at(step / 100).recall >= recall)


def asked(n, kind):
    """The counts behind a notebook's exercises of this kind."""
    return [item.arguments[0] for item in n.shown if isinstance(item.widget, kind)]


def choices(n):
    return [item for item in n.shown if isinstance(item.widget, Choice)]


def goals(n):
    return [item.widget.goal for item in n.shown if getattr(item.widget, "goal", None)]


def costs_on_offer(choice, miss):
    """What each of a choice's matrices costs. The cheapest has to be its answer."""
    costs = {option: miss * c.fn + c.fp for option, c in choice.counts.items()}
    assert choice.widget.answer == min(costs, key=costs.get)
    return list(costs.values())


def screened(prevalence, sensitivity=0.9, specificity=0.91, total=10_000):
    return Counts.from_rates(
        total=total, prevalence=prevalence, recall=sensitivity, specificity=specificity
    )


def cheapest(y_true, y_score, miss):
    """The lowest cost and its threshold to two places, by trying every score."""
    thresholds = np.unique(y_score)[::-1]
    flags = y_score >= thresholds[:, None]
    costs = miss * (~flags & (y_true == 1)).sum(axis=1) + (flags & (y_true == 0)).sum(axis=1)
    return [int(costs.min()), f"{thresholds[costs.argmin()]:.2f}"]


def pairs(y_true, y_score):
    """How many pairs the positive wins, how many there are, and the AUC."""
    area, count = roc_auc_score(y_true, y_score), int(y_true.sum() * (1 - y_true).sum())
    return [round(area * count), count, f"{area:.3f}"]


def best_precision(y_true, y_score, recall):
    """The height of the precision–recall curve at this recall."""
    precisions, recalls, _ = precision_recall_curve(y_true, y_score)
    return precisions[recalls >= recall][-1]


def after(chance, ratio):
    """The chance after a result with this likelihood ratio."""
    odds = chance / (1 - chance) * ratio
    return odds / (1 + odds)


def answer_is(choice, expected):
    """A choice's options, once its answer is seen to be the one worked out here."""
    assert choice.widget.answer == str(expected)
    return [
        x for option in choice.widget.options for x in re.findall(r"\d[\d,.]*\d%?|\d%?", option)
    ]


def playground(n):
    common = n.shown[1].widget.value
    assert common.ppv > 0.5 > screened(0.01, common.recall, common.specificity).ppv
    bankrupt, forest = n.companies["bankrupt"], n.companies["forest"]
    assert cheapest(bankrupt, forest, 10)[1] < cheapest(bankrupt, forest, 2)[1], "it does move"
    return {
        "How far can you believe a positive test?": [whole(common.prevalence), "1%"],
        "Which model should a bank use?": [10],
    }


def four_cells(n):
    english, korean = (
        re.findall(r"\| ([01]) \| ([01]) \|$", prose("01_four_cells", language), re.MULTILINE)
        for language in ("en", "ko")
    )
    assert english == korean
    day = Counts.from_predictions(*zip(*english, strict=True), pos_label="1")
    week, stricter = n.week, n.stricter
    halfway = stricter.replace(fp=week.fp, tn=week.tn)
    (table,) = asked(n, TableExercise)
    assert day == Counts.from_scores(*examples.messages()[:2])
    for language in "en", "ko":
        for subject in examples.messages(language)[2]:
            assert f"| {subject} |" in prose("01_four_cells", language)
    assert right(week) == right(stricter)
    filters, clinic = choices(n)
    costs_on_offer(filters, miss=0)
    assert clinic.widget.answer == str(clinic.counts.fn)
    return {
        "": [day.fn + day.fp],
        "Sort a dozen messages": [*four(day), day.total],
        "A stricter filter": [
            *(stricter.tp - week.tp, stricter.fp - week.fp, stricter.tp, stricter.fp),
            *(week.positives, week.negatives, *right(week)),
            *(percent(halfway.accuracy), percent(stricter.accuracy)),
        ],
        "One matrix, three layouts": [week.fn],
        "Exercises": [
            *(*(c.fp for c in filters.counts.values()), *four(clinic.counts)[:3]),
            *(table.total, table.positives, *flagged(table)),
        ],
    }


def five_metrics(n):
    spam, more = n.spam, n.spam.replace(fp=15)
    return {
        "": [whole(spam.recall), percent(spam.specificity)],
        "Out of what?": [
            *(*four(spam), *right(spam), *flagged(spam), spam.positives, spam.negatives),
            *(*rates(spam, "recall", "specificity"), spam.fn + spam.fp),
        ],
        "Ten more false alarms": [
            *(more.fp - spam.fp, spam.fp, more.fp, more.positives, *flagged(spam), *flagged(more)),
            *(percent(spam.precision), *rates(more, "precision", "specificity", "fpr")),
            whole(more.specificity + more.fpr),
        ],
        "Nothing to divide by": [spam.fp, spam.positives],
        "Exercises": [examples.LIVER_SCAN.total, spam.positives],
    }


def accuracy_misleads(n):
    blocks, fraud = n.blocks, examples.CARD_FRAUD
    never = Counts(tp=0, fn=blocks.positives, fp=0, tn=blocks.negatives)
    always = Counts(tp=blocks.positives, fn=0, fp=blocks.negatives, tn=0)
    padded = next(c for tn in range(2000) if (c := blocks.replace(tn=tn)).accuracy >= 0.99)
    opening, _ = prose("03_accuracy_misleads").split("\n## ", 1)
    page = re.findall(r"(?m)^\| (.+?) \|(.*)\|$", opening)[1:]
    assert [block == kept.strip() for block, kept in page].count(True) == len(page) - 1 == 9
    every = fraud.replace(tp=fraud.positives, fn=0)
    none = fraud.replace(tp=0, fn=fraud.positives)
    cautious = Counts(tp=blocks.positives - 2, fn=2, fp=30, tn=blocks.negatives - 30)
    twice, lopsided = 2 * blocks.tp, Counts(tp=1, fn=0, fp=4, tn=0)
    assert f"= {lopsided.f1:.2f} = {100 * lopsided.f1:.0f}" in prose("03_accuracy_misleads")
    average = (lopsided.precision + lopsided.recall) / 2
    original, rival = asked(n, Exercise)
    assert (original.positives, original.negatives) == (rival.positives, rival.negatives)
    misleading = goals(n)[-1]
    return {
        "": ["94%", blocks.total, blocks.positives, blocks.tp, blocks.fn, percent(blocks.recall)],
        "What does doing nothing score?": [
            *(*right(never), percent(never.accuracy), percent(blocks.accuracy)),
            *(whole(always.recall), *flagged(always), percent(always.precision)),
        ],
        "Easy negatives": [padded.fn, padded.tn, *right(padded), "99%", percent(padded.recall)],
        "The F1 score": [
            *(lopsided.precision, average, *map(whole, (lopsided.precision, 1, average))),
            *(*four(blocks)[:3], twice, twice + blocks.fn + blocks.fp, percent(blocks.f1)),
            *(fraud.total, fraud.tp, every.tp, percent(none.accuracy), whole(none.f1)),
            *(x for c in (fraud, every) for x in rates(c, "accuracy", "f1")),
        ],
        "Choose by purpose": [
            x for c in (blocks, cautious) for x in (c.fn, c.fp, c.fn + c.fp, 10 * c.fn + c.fp)
        ],
        "Exercises": [
            *(original.total, whole(original.accuracy)),
            *(whole(misleading["accuracy"][0]), whole(misleading["recall"][1]), 10, 400),
        ],
        "Summary": [blocks.fp],
    }


def base_rates(n):
    clinic, practice, rare, town = screened(0.5), screened(0.2), screened(0.01), screened(0.02)
    keen, careful = screened(0.02, sensitivity=1), screened(0.02, specificity=0.99)
    assert [item.widget.value for item in n.shown[:2]] == [clinic, town]
    trial, fixed = n.trial, n.trial.replace(fp=n.trial.tp, tn=n.trial.negatives - n.trial.tp)
    return {
        "": [round(1 / rare.prevalence), whole(rare.recall), whole(rare.specificity)],
        "The same test in two places": [
            *(x for c in (clinic, practice, rare) for x in (whole(c.prevalence), percent(c.ppv))),
            *(rare.total, rare.positives, rare.negatives, *flagged(rare), rare.fp),
            *(whole(rare.fpr), whole(rare.recall), percent(rare.npv)),
        ],
        "Which improvement helps?": [
            *(whole(town.prevalence), percent(town.precision)),
            *(whole(keen.recall), *flagged(keen), percent(keen.precision)),
            *(whole(careful.specificity), *flagged(careful), percent(careful.precision)),
        ],
        "Exercises": [
            *(asked(n, Exercise)[0].total, *three_rates(*asked(n, Exercise))),
            *(trial.total, whole(goals(n)[0]["recall"][0]), fixed.fp),
            *(percent(trial.specificity), percent(fixed.specificity), trial.positives),
            percent(trial.replace(tp=trial.positives, fn=0).precision),
        ],
        "Practice": [10_000],
    }


def thresholds(n):
    def at(threshold):
        return Counts.from_scores(n.y_true, n.y_score, threshold=threshold)

    lowest = float(n.score[n.is_spam == 1].min())
    caught = Counts.from_scores(n.is_spam, n.score, threshold=lowest)
    path = "".join("↑" if spam else "→" for spam in n.is_spam[np.argsort(-n.score)])
    assert all(f" {path}" in prose("05_thresholds", language) for language in ("en", "ko"))
    usual, stop = at(0.5), first_to_reach(0.9, at)
    assert asked(n, Exercise) == [at(0.1)]
    start = Counts.from_scores(n.is_spam, n.score, threshold=0.5)
    spam, good = n.score[n.is_spam == 1], n.score[n.is_spam == 0]
    for score in spam:
        assert f"| {score} | {(good < score).sum()} |" in prose("05_thresholds")
    small, clinic = choices(n)
    scores = [0.9, 0.4, 0.7, 0.5, 0.2]
    won, out_of, _ = pairs(np.array([1, 1, 0, 0, 0]), scores)
    return {
        "Move the line": [0.5, lowest, caught.tp, caught.fp],
        "Trace a ROC curve": [0.5, start.tp, start.fp, start.positives, start.negatives],
        "The area under the curve": [
            *(*pairs(n.is_spam, n.score), *spam.tolist(), *(int((good < x).sum()) for x in spam)),
            *(0.5, usual.total, usual.positives, f"{roc_auc_score(n.y_true, n.y_score):.3f}"),
            *("90%", stop, usual.fn, usual.fp, at(stop).fn, at(stop).fp),
        ],
        "Choose by cost": [
            *(10, 0.5, usual.fn, usual.fp, 10 * usual.fn + usual.fp),
            *(*cheapest(n.y_true, n.y_score, 10), cheapest(n.y_true, n.y_score, 1)[1]),
        ],
        "Exercises": [
            *(*scores, *answer_is(small, f"{won}/{out_of}")),
            *(3, *clinic.counts, *costs_on_offer(clinic, miss=3)),
            *(x for c in (at(0.1), at(0.25)) for x in (c.fn, c.fp)),
        ],
    }


def small_samples(n):
    small, fraud, dozen = n.small, asked(n, Exercise)[0], n.dozen.positives
    (only,) = (tp for tp in range(dozen + 1) if 0.85 <= tp / dozen <= 0.95)
    assert binom.sf(8, 10, 0.65) > 0.05, "9 of 10 on a lucky day"
    assert binom.sf(8, 10, 0.3) < 0.001, "almost never"
    assert wilson(10, 10).low < 0.75 < wilson(90, 100).low
    growing = [(20, 25), (80, 100), (320, 400)]
    ends = [[round(100 * end) for end in wilson(*row)] for row in growing]
    (choice,) = choices(n)
    studies = {x: tuple(map(int, x.split(" found of "))) for x in choice.widget.options}
    (good_enough,) = (x for x in studies if wilson(*studies[x]).low > 0.8)
    return {
        "": [small.tp, small.positives, whole(small.recall)],
        "One case": [
            *(whole(small.recall), percent(small.replace(fn=2).recall)),
            *(90, 100, percent(90 / 101)),
        ],
        "A range instead of a number": [
            *("95%", 95, "65%", "30%", "75%", whole(small.recall), "100%"),
            *(*interval(small.tp, small.positives), *interval(10, 10), *interval(90, 100)),
        ],
        "How many cases do you need?": [
            *(x for row in growing for x in (*interval(*row, digits=0), whole(row[0] / row[1]))),
            *(high - low for low, high in ends),
        ],
        "What an interval cannot tell you": [100, 5],
        "Exercises": [
            *(fraud.total, *interval(*flagged(fraud)), *map(whole, goals(n)[0]["recall"])),
            *("80%", *answer_is(choice, good_enough)),
            *(percent(wilson(*study).low) for study in studies.values()),
            *(*interval(only, dozen)[:3], percent(only / dozen)),
        ],
    }


def your_own_model(n):
    def at(threshold):
        return Counts.from_scores(n.y_val, n.scores, threshold=threshold, pos_label=0)

    usual, final = at(0.5), n.final
    report = classification_report(n.y_val, n.y_pred, output_dict=True)
    steps = [step / 100 for step in range(1, 100)]
    met = [step for step in steps if at(step).recall >= 0.95 and at(step).precision >= 0.7]
    stop = max(met)
    assert n.chosen == stop, "the code chooses what the drag finds"
    assert final.recall < 0.95
    return {
        "Split the data three ways": [len(n.y)],
        "Say which class is positive": [
            *(f"{report[label]['recall']:.2f}" for label in "01"),
            *(usual.tp, usual.positives),
        ],
        "Choose a threshold on the validation set": [
            *(0.5, *(whole(low) for low, _ in n.panel.goal.values()), min(met), stop),
            *(at(stop).tp, at(stop).positives, percent(at(stop).recall), usual.fp, at(stop).fp),
            f"{n.scores[0]:.2f}",
        ],
        "Measure once on the test set": [
            *("95%", stop, percent(final.recall), *interval(final.tp, final.positives)),
            *(at(stop).tp, "90%", "70%", final.fp, percent(final.precision)),
            *map(percent, wilson(*flagged(final))),
        ],
        "Exercises": [final.tn, final.tn + final.fn],
    }


def rare_positives(n):
    def at(threshold):
        return Counts.from_scores(n.bankrupt, n.forest, threshold=threshold)

    usual, low, models = at(0.5), at(0.1), (n.forest, n.logistic)
    assert round(1 / usual.recall) == 5
    assert whole(usual.accuracy) == whole(1 - usual.prevalence)
    assert low.recall == pytest.approx(2 / 3, abs=0.01)
    assert low.fpr == pytest.approx(0.15, abs=0.01)
    early, late = ([best_precision(n.bankrupt, x, recall) for x in models] for recall in (0.3, 0.8))
    assert early[0] < early[1], "the forest's curve starts lower"
    assert late[0] > late[1], "and ends higher"
    dear, cheap = ([cheapest(n.bankrupt, scores, miss) for scores in models] for miss in (10, 2))
    assert dear[0] < dear[1], "the forest wins when misses are dear"
    assert cheap[1] < cheap[0], "and loses when they are cheap"
    (invented,) = asked(n, Exercise)
    promise, offer = choices(n)
    real = best_precision(n.bankrupt, n.forest, 0.75)
    assert round(1 / real) == 6
    return {
        "": [
            *(whole(usual.accuracy), usual.total, usual.positives, usual.negatives),
            *(percent(usual.prevalence), 0.5, usual.tp),
        ],
        "What the ROC curve cannot see": [
            *(0.5, usual.negatives, percent(usual.fpr)),
            *(x for c in (usual, n.crowded) for x in (*flagged(c), c.fp, percent(c.precision))),
        ],
        "The precision–recall curve": [
            *(percent(usual.prevalence), 0.1, low.positives, low.negatives, "15%"),
            *(low.tp, low.fp, percent(low.precision)),
        ],
        "Two models": [
            *(f"{roc_auc_score(n.bankrupt, scores):.3f}" for scores in models),
            *(f"{average_precision_score(n.bankrupt, scores):.3f}" for scores in models),
            *("30%", "80%", *map(whole, early + late)),
        ],
        "Choose by cost": [
            *(10, 2, 0.5, usual.fn, usual.fp, 10 * usual.fn + usual.fp),
            *(usual.positives, 10 * usual.positives),
            *(x for result in (*dear, *cheap) for x in result),
        ],
        "Exercises": [
            *(invented.positives, invented.negatives, whole(invented.recall), whole(invented.fpr)),
            *answer_is(promise, f"About {5 * round(20 * real)}%"),
            *(5, 0.1, 0.5, *costs_on_offer(offer, miss=5), low.fp, offer.counts["Logistic 0.5"].fn),
        ],
    }


def too_good_to_be_true(n):
    y = n.y.to_numpy()
    leaky, fair = n.attempts.values()
    assert (leaky[y == 1] >= 0.8).all()
    assert (fair[y == 1] >= 0.8).mean() < 0.1
    forest, logistic = (roc_auc_score(y, n.companies[name]) for name in ("forest", "logistic"))
    assert n.difference == pytest.approx(forest - logistic)
    # Of 100 positives, those that both models find, only A, only B, and neither.
    stories = [(80 - only_a, only_a, only_a + 8, 12 - only_a) for only_a in (0, 12)]
    folds, _, teams = choices(n)
    ends = {x: re.findall(r"-?[\d.]+", x.replace("−", "-"))[1:] for x in teams.widget.options}
    (clear,) = (x for x, (low, high) in ends.items() if not float(low) <= 0 <= float(high))
    return {
        "": [f"{roc_auc_score(y, leaky):.2f}", f"{forest:.3f}"],
        "Cross-validation": [
            *(100, n.folds.n_splits, 100 // 5, 100 - 100 // 5),
            *(f"{auc:.2f}" for auc in (n.aucs.min(), n.aucs.max())),
        ],
        "Leakage": [
            *(int(y.sum()), len(y), (len(n.rows) - len(y)) // int(y.sum()), n.folds.n_splits),
            *(0.8, f"{roc_auc_score(y, leaky):.2f}", f"{roc_auc_score(y, fair):.1f}"),
        ],
        "Compare two models on the same cases": [
            *("95%", *interval(80, 100, digits=0), *interval(88, 100, digits=0)),
            *(count for story in stories for count in story),
            *(x for _, a, b, _ in stories for x in (a + b, percent(binom.sf(b - 1, a + b, 0.5)))),
        ],
        "Is the forest really better?": [
            *(f"{x:.3f}" for x in (forest, logistic, n.difference, n.low, n.high)),
            *("95%", 0.02, 0.08),
        ],
        "Exercises": [4, *answer_is(folds, 1200 - 1200 // 4), "95%", *answer_is(teams, clear)],
    }


def scores_as_chances(n):
    def about(cost):
        return round(cost, -2)

    def groups(scores):
        """The rows of a calibration table: the average score, who failed, and out of how many."""
        group = np.searchsorted(edges, scores)
        members = [group == index for index in range(len(edges) + 1)]
        return [(scores[m].mean(), int(y[m].sum()), int(m.sum())) for m in members]

    y, models, edges = n.y.to_numpy(), (n.plain, n.weighted), [0.2, 0.4, 0.6, 0.8]
    trees = n.companies["forest"].to_numpy()
    forest, weighted = groups(trees), groups(n.weighted)
    assert [abs(score - k / size) < 0.1 for score, k, size in forest] == [*[True] * 4, False]
    assert all(k / size < score - 0.1 for score, k, size in weighted)
    ruled = [Counts.from_scores(y, scores, threshold=0.09) for scores in models]
    lowest = [cheapest(y, scores, 10) for scores in models]
    assert ruled[1].tp + ruled[1].fp > 0.95 * len(y), "it flags nearly everyone"
    assert n.cost(n.y_test, n.tuned.predict(n.X_test)) < n.cost(n.y_test, n.test_scores >= 0.09) / 2
    rule, plot, _ = choices(n)
    _, failed, size = weighted[3]
    return {
        "": [0.7, "70%"],
        "The calibration plot": [
            *("30%", *edges),
            *(x for score, k, of in forest for x in (f"{score:.2f}", k, of, f"{k / of:.2f}")),
        ],
        "From costs to a threshold": [
            *(10, 100, 1 + 10, f"{1 / (1 + 10):.2f}", 1 / (1 + 1), *cheapest(y, trees, 10)),
            *(Counts.from_scores(y, trees, threshold=t).cost(fn=10, fp=1) for t in (0.09, 0.5)),
            *(x for fail in (20, 9, 5) for x in (fail / 100, fail, 100 - fail, 10 * fail)),
        ],
        "What class weights do": [
            *(round((1 - y.mean()) / y.mean()), whole(y.mean()), 0.5, 0.09),
            *(about(10 * c.fn + c.fp) for c in ruled),
            *(x for cost, threshold in lowest for x in (about(cost), threshold)),
        ],
        "Let the data choose the threshold": [0.09],
        "Exercises": [
            *(8, 2, *answer_is(rule, 2 / (2 + 8))),
            *(0.7, *edges[2:], failed, size, *answer_is(plot, f"About {whole(failed / size)}")),
        ],
    }


def write_it_yourself(n):
    c = Counts.from_predictions(n.y_true, n.y_pred)
    assert (n.tp, n.fn) == (c.tp, c.fn)
    scores = [0.9, 0.4, 0.4, 0.1]
    area = roc_auc_score([1, 1, 0, 0], scores)
    return {
        "From a formula to Python": [c.tp, c.fn, c.recall, round(c.tp / c.tp + c.fn)],
        "Nothing to divide by": [0.5, *flagged(c), c.positives],
        "Count pairs for the AUC": [*scores, 0.46, 0.5, 4, f"{4 * area}", f"{area}"],
        "Exercises": pairs(n.y_true, n.y_score),
    }


def likelihood_ratios(n):
    up, down = 10, 0.11  # rounded, as the learner multiplies by them
    assert (n.town, n.clinic) == (screened(0.01), screened(0.2))
    assert (n.town.lr_positive, round(n.town.lr_negative, 2)) == (up, down)
    assert percent(after(0.9, down)) == percent(after(0.9, n.town.lr_negative))
    flu, same = asked(n, Exercise)
    assert flu == same
    odds, nurse = choices(n)
    lifted, lowered = round(4 * flu.lr_positive), round(flu.lr_negative, 2)
    return {
        "": [whole(n.town.recall), whole(n.town.specificity)],
        "Probability and odds": [
            *(100, "20%", 20, 80, 80 // 20, "10%", 10, 90, 90 // 10),
            *(3, 2, 3 + 2, whole(3 / (3 + 2)), *answer_is(odds, whole(1 / (1 + 3)))),
        ],
        "Likelihood ratios": [
            100,
            90,
            9,
            10,
            91,
            up,
            down,
            "1%",
            "20%",
            "100%",
            "90%",
            "91%",
            "9%",
            "10%",
        ],
        "From before to after": [
            *("20%", 20, 80, up, 20 * up, 20 * up + 80, percent(after(0.2, up))),
            *(down, f"{20 * down:.1f}", f"{20 * down + 80:.1f}", percent(after(0.2, down))),
            *(round(20 * 0.9), round(80 * 0.09), round(20 * 0.9 + 80 * 0.09)),
            *("90%", 90, f"{90 * down:.1f}", f"{90 * down + 10:.1f}", percent(after(0.9, down))),
        ],
        "Ruling in and ruling out": [
            *(10, 0.1, "70%", "0.70", "0.30", f"{0.3 / 0.7:.2f}", f"{0.7 / 0.3:.2f}"),
            *("99%", f"{0.01 / 0.7:.3f}", f"{0.3 / 0.99:.2f}", round(0.7 / 0.01)),
        ],
        "Exercises": [
            *(159, *three_rates(flu), 4, 96, lifted, lifted + 96, percent(flu.ppv)),
            *("50%", 50, flu.fnr, flu.specificity, lowered, 50 * lowered),
            *answer_is(nurse, f"About {whole(after(0.5, flu.lr_negative))}"),
        ],
        "Practice": ["100%", percent(after(0.2, down)), percent(1 - after(0.2, down))],
    }


def trusting_a_study(n):
    def at(cut_off):
        return Counts.from_predictions(n.ill, n.rate <= cut_off)

    cut_offs = range(int(n.rate.min()), int(n.rate.max()))
    *_, second, best = sorted(cut_offs, key=lambda cut_off: at(cut_off).balanced_accuracy)
    floor, _ = goals(n)[0]["balanced_accuracy"]
    met = [cut_off for cut_off in cut_offs if at(cut_off).balanced_accuracy >= floor]
    assert met == list(range(met[0], met[-1] + 1))
    c = at(best)
    assert c == n.paper
    shares = f"{c.recall:.3f}", f"{c.specificity:.3f}"
    spread = np.exp(norm.ppf(0.975) * (c.fnr / c.tp + c.specificity / c.fp) ** 0.5)
    (routine,) = asked(n, Exercise)
    studies = [screened(100 / size, routine.recall, routine.tnr, size) for size in (200, 1000)]
    lows = [ThresholdWidget(n.ill, sign).auc_interval()[0] for sign in n.signs.values()]
    assert [round(low, 1) > 0.5 for low in lows] == [True, False]
    assert choices(n)[-1].widget.answer == "Only cholesterol"
    return {
        "": [
            *(whole(c.ppv), c.total, best, *four(c), c.positives, c.negatives, *flagged(c)),
            *rates(c, "recall", "specificity", "ppv"),
        ],
        "Was everyone checked?": [
            *(x for t in (c, n.verified) for x in (t.fn, t.tn, t.negatives, percent(t.recall))),
            percent(n.verified.specificity),
        ],
        "Who was recruited?": [45, 25, 50, whole(45 / 50), 45 + 25, 100, whole((45 + 25) / 100)],
        "What does it mean on your ward?": [
            *(10_000, c.positives, c.total, whole(c.prevalence), *shares, f"{c.lr_positive:.2f}"),
            *("10%", 10, 90, f"{10 * c.lr_positive:.1f}", percent(after(0.1, c.lr_positive))),
            *("95%", *(whole(after(0.1, c.lr_positive * x)) for x in (1 / spread, spread))),
        ],
        "Where did the cut-off come from?": [
            *(*shares, f"{c.recall + c.specificity - 1:.2f}", met[0], met[-1]),
            *(*rates(c, "recall", "specificity"), 2),
            *(x for t in (best, second) for x in (t, percent(at(t).balanced_accuracy))),
        ],
        "Exercises": [
            *(x for s in studies for x in (s.tp, s.negatives, s.fp, whole(s.ppv))),
            *(studies[0].tn, *three_rates(routine), 0.5, *(f"{low:.3f}" for low in lows)),
        ],
    }
