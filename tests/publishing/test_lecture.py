"""What the lecture says: its length, its two languages and its figures."""

import re
from fractions import Fraction

import nbformat
import pytest
from sklearn.metrics import confusion_matrix, roc_auc_score

from cmwidget import examples
from tests.publishing.building import ROOT


def kind(cell):
    return cell.metadata.get("slideshow", {}).get("slide_type")


def slides(language):
    """Each slide's cells, with its notes."""
    result = []
    for cell in nbformat.read(ROOT / f"lecture/{language}.ipynb", as_version=4).cells:
        if kind(cell) == "slide":
            result.append([])
        result[-1].append(cell)
    return result


def words(slide):
    return " ".join(cell.source for cell in slide if cell.cell_type == "markdown")


def percentages(slide):
    return set(re.findall(r"(\d+\.\d)\\?%", words(slide)))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_every_slide_has_notes_and_their_minutes_add_up(language):
    notes = [slide[-1] for slide in slides(language)]
    assert {kind(cell) for cell in notes} == {"notes"}
    assert sum(int(re.match(r"\*\*(\d+)", cell.source)[1]) for cell in notes) == 75


def test_the_languages_have_the_same_cells_and_figures():
    for english, korean in zip(slides("en"), slides("ko"), strict=True):
        assert [cell.metadata for cell in english] == [cell.metadata for cell in korean]
        assert percentages(english) == percentages(korean), english[0].source


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_code_runs_and_every_panel_speaks_the_language(language):
    namespace, panels = {}, []
    for cell in (cell for slide in slides(language) for cell in slide if cell.cell_type == "code"):
        *before, last = cell.source.splitlines()
        if "Widget(" in last:
            exec("\n".join(before), namespace)
            panels.append(eval(last, namespace))
            panels[-1].close()
        else:
            exec(cell.source, namespace)
    assert [panel.language for panel in panels] == [language] * 11


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_room_sees_both_costs_that_settle_the_last_vote(language):
    on_screen = words(slides(language)[24][:-1])
    for fn, fp in (10, 6), (2, 30):
        assert f"10 × {fn} + {fp} = **{10 * fn + fp}**" in on_screen


def tumours_at(threshold):
    y_true, y_score = examples.tumour_scores()
    tn, fp, fn, tp = confusion_matrix(y_true, y_score >= threshold).ravel().tolist()
    return tp, fn, fp, tn


def cheapest(miss):
    y_true, y_score = examples.tumour_scores()
    ill, healthy = y_score[y_true == 1], y_score[y_true == 0]
    return min(y_score, key=lambda t: (miss * (ill < t).sum() + (healthy >= t).sum(), -t))


def test_every_percentage_is_one_of_these_fractions():
    usual, best = tumours_at(0.5), tumours_at(cheapest(10))
    fractions = {
        "It kept nine": [(56, 66)],
        "The confusion matrix": [(56 + 215, 287), (66 + 221 - 16, 287)],
        "Make the model lazy": [(221, 287), (271, 287), (199, 200)],
        "Always ask": [(56, 66), (56, 62)],
        "Easy negatives": [(56 + 1715, 287 + 1500)],
        "F1 is high": [(56, 62), (56, 66), (112, 128), (66, 287), (132, 353), (66 + 287, 2 * 287)],
        "In pairs": [(66, 287)],
        "Count 10,000": [(90, 90 + 891), (100, 100 + 891), (90, 90 + 99)],
        "The same test": [(4500, 4500 + 450)],
        "Two questions": [(90, 981)],
        "Choose the threshold": [(usual[0] + usual[3], 569), (best[0] + best[3], 569)],
        "Hands up: which model": [(287 - 10 - 6, 287), (287 - 2 - 30, 287)],
    }
    for slide in slides("en"):
        heading = slide[0].source.lstrip("# ")
        shares = [s for start, row in fractions.items() if heading.startswith(start) for s in row]
        expected = {f"{float(100 * Fraction(*share)):.1f}" for share in shares}
        assert percentages(slide) == expected, heading


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_figures_from_the_tumours_are_the_datas(language):
    usual, careful, best = tumours_at(0.5), tumours_at(0.22), tumours_at(cheapest(10))
    scores, roc, vote, cost = slides(language)[19:23]
    for slide, figures in [
        (scores, [usual[1], usual[2], careful[1], careful[2]]),
        (roc, [f"{roc_auc_score(*examples.tumour_scores()):.3f}"]),
        (vote, [10 * usual[1] + usual[2], f"{cheapest(10):.1f}"]),
        (cost, [10 * best[1] + best[2], best[2], f"{cheapest(10):.2f}", f"{cheapest(1):.2f}"]),
    ]:
        assert set(map(str, figures)) <= set(re.findall(r"\d+(?:\.\d+)?", words(slide)))
