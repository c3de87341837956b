"""A QTI 1.2 zip for Canvas: a group for each problem, from which a student gets one variant."""

import io
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .._questions.kinds import ChoiceQuestion, DrawnQuestion, NumberQuestion
from .._text.settings import Wording
from .online import accepted, add, as_xml, paragraph, question_html, variant_name

QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
RESPONSE = "response1"
LAST_PLACE = Decimal("0.0001")  # a Classic quiz rounds what is typed to four decimals


def canvas_zip(
    title: str, fingerprint: str, problems: Iterable[Iterable[DrawnQuestion]], wording: Wording
) -> bytes:
    name = f"cmwidget_{fingerprint}"
    quiz = Element("questestinterop", xmlns=QTI)
    root = add(add(quiz, "assessment", ident=name, title=title), "section", ident="root_section")
    for number, variants in enumerate(problems, 1):
        heading = wording.say("homework.problem", number=number)
        group = add(root, "section", ident=f"{name}_{number}", title=heading)
        selection = add(group, "selection_ordering/selection")
        add(selection, "selection_number", 1)
        add(selection, "selection_extension/points_per_item", 1)
        for variant, question in enumerate(variants, 1):
            ident, heading = f"{name}_{number}_{variant}", variant_name(question, number, variant)
            _fill_item(add(group, "item", ident=ident, title=heading), question)
    manifest, path = Element("manifest", identifier=f"{name}_package", xmlns=PACKAGE), f"{name}.xml"
    add(manifest, "organizations")
    resource = add(manifest, "resources/resource", identifier=name, type="imsqti_xmlv1p2")
    add(resource, "file", href=path)
    zipped = io.BytesIO()
    with ZipFile(zipped, "w") as archive:
        for member, content in ("imsmanifest.xml", manifest), (path, quiz):
            archive.writestr(ZipInfo(member), as_xml(content), ZIP_DEFLATED)  # undated
    return zipped.getvalue()


def _fill_item(item: Element, question: DrawnQuestion) -> None:
    kind = "numerical" if isinstance(question, NumberQuestion) else "multiple_choice"
    metadata = add(item, "itemmetadata/qtimetadata")
    for label, entry in ("question_type", f"{kind}_question"), ("points_possible", "1"):
        field = add(metadata, "qtimetadatafield")
        add(field, "fieldlabel", label)
        add(field, "fieldentry", entry)
    shown, marking = add(item, "presentation"), add(item, "resprocessing")
    _add_html(shown, question_html(question))
    score = {"varname": "SCORE", "vartype": "Decimal", "minvalue": "0", "maxvalue": "100"}
    add(marking, "outcomes/decvar", **score)
    if isinstance(question, NumberQuestion):
        _add_numbers(shown, marking, question)
    else:
        _add_options(item, shown, marking, question)


def _add_numbers(shown: Element, marking: Element, question: NumberQuestion) -> None:
    """Canvas's importer takes every range for a right one, so no mistake gets its diagnosis."""
    response = add(shown, "response_str", ident=RESPONSE, rcardinality="Single")
    add(add(response, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    for middle, tolerance in accepted(question):
        ends = [middle - tolerance, middle + tolerance]
        if middle < 100 * LAST_PLACE:  # its third digit would be rounded away
            ends += [end.quantize(LAST_PLACE, ROUND_HALF_UP) for end in ends]
        condition = _add_full_marks(marking)
        add(condition, "vargte", min(ends), respident=RESPONSE)
        add(condition, "varlte", max(ends), respident=RESPONSE)


def _add_options(item: Element, shown: Element, marking: Element, question: ChoiceQuestion) -> None:
    response = add(shown, "response_lid", ident=RESPONSE, rcardinality="Single")
    choices = add(response, "render_choice")
    idents = {text: f"{item.get('ident')}_{place}" for place, text in enumerate(question.replies)}
    for option, ident in idents.items():
        _add_html(add(choices, "response_label", ident=ident), paragraph(option))
        rule = add(marking, "respcondition", **{"continue": "Yes"})
        add(rule, "conditionvar/varequal", ident, respident=RESPONSE)
        add(rule, "displayfeedback", feedbacktype="Response", linkrefid=f"{ident}_fb")
        reply = add(add(item, "itemfeedback", ident=f"{ident}_fb"), "flow_mat")
        _add_html(reply, paragraph(question.check(option).message))
    add(_add_full_marks(marking), "varequal", idents[question.right], respident=RESPONSE)


def _add_full_marks(marking: Element) -> Element:
    """Returns the condition, to be filled in."""
    rule = add(marking, "respcondition", **{"continue": "No"})
    condition = add(rule, "conditionvar")
    add(rule, "setvar", 100, action="Set", varname="SCORE")
    return condition


def _add_html(parent: Element, html: str) -> None:
    add(parent, "material/mattext", html, texttype="text/html")
