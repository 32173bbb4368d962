"""QTI 1.2 as Canvas writes it: a quiz for each topic, with a question group for each generator."""

from xml.etree.ElementTree import Element

from quizgen.formats.batch import VARIANTS_OF, Batch, Topic, digest
from quizgen.formats.packing import add, xml_bytes, zip_bytes
from quizgen.formats.web_pages import WebPages
from quizgen.formats.writers.qti.questions import add_item
from quizgen.questions.shuffling import suits_any_order

TITLE = "QTI 1.2 for Canvas"
SUFFIX = ".zip"
NEXT_STEP = "In Canvas, open Settings, then Import Course Content, and choose QTI .zip file."

_PICTURES = "images/"
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


def write(batch: Batch) -> bytes:
    pages = WebPages(f"%24IMS-CC-FILEBASE%24/{_PICTURES}")
    manifest = Element("manifest", xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1")
    metadata = add(manifest, "metadata")
    add(metadata, "schema", "IMS Content")
    add(metadata, "schemaversion", "1.1.3")
    add(manifest, "organizations")
    resources = add(manifest, "resources")
    members: dict[str, bytes] = {}

    def add_file(path: str, data: bytes, **attributes: str) -> Element:
        members[path] = data
        resource = add(resources, "resource", href=path, **attributes)
        add(resource, "file", href=path)
        return resource

    for topic in batch.topics:
        # Canvas can overwrite a quiz that has the same id, which a different choice of questions must not do.
        quiz = "g" + digest(*(variant.lasting_id for variant in topic.variants))
        questions = _assessment(quiz, topic, pages, batch)
        resource = add_file(f"{quiz}/{quiz}.xml", questions, identifier=quiz, type="imsqti_xmlv1p2")
        add(resource, "dependency", identifierref=f"{quiz}_settings")
        settings = _settings(quiz, topic)
        add_file(f"{quiz}/assessment_meta.xml", settings, identifier=f"{quiz}_settings", type=_SETTINGS_TYPE)
    for name, data in pages.files.items():
        add_file(_PICTURES + name, data, identifier="g" + digest(name), type="webcontent")
    manifest.set("identifier", "g" + digest(*members))
    return zip_bytes({"imsmanifest.xml": xml_bytes(manifest), **members})


def _assessment(quiz: str, topic: Topic, pages: WebPages, batch: Batch) -> bytes:
    root = Element("questestinterop", xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2")
    assessment = add(root, "assessment", ident=quiz, title=topic.title)
    whole = add(assessment, "section", ident="root_section")
    for variant in topic.written:
        add_item(whole, variant, pages, batch)
    for generator, group in topic.groups.items():
        section = add(
            whole, "section", ident="g" + digest(quiz, generator), title=f"{VARIANTS_OF} {generator}"
        )
        selection = add(section, "selection_ordering/selection")
        add(selection, "selection_number", "1")
        for variant in group:
            add_item(section, variant, pages, batch)
    return xml_bytes(root)


def _settings(quiz: str, topic: Topic) -> bytes:
    """An unpublished practice quiz, so that importing it shows students nothing and changes no grade."""
    root = Element("quiz", identifier=quiz, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    # Canvas shuffles the choices of a whole quiz or none of them.
    shuffle = all(suits_any_order(variant.question) for variant in topic.variants)
    add(root, "title", topic.title)
    add(root, "shuffle_answers", str(shuffle).lower())
    add(root, "quiz_type", "practice_quiz")
    add(root, "points_possible", str(len(topic.written) + len(topic.groups)))
    add(root, "available", "false")
    return xml_bytes(root)
