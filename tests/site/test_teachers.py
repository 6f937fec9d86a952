"""The pages for teachers, in a browser. tests/docs/test_teachers.py checks what they say."""

import pytest

from app.site.packages import PROJECT
from app.site.teachers import documents
from guess_tui.session import languages
from tests.site import axe, hosting
from tests.site.tab import Tab

PAGES = documents.all_pages()
CODES = languages.codes()
PRINTED_ADDRESS = "(link) => getComputedStyle(link, '::after').content"
# A long address takes a second line, which must not push a worksheet onto a second side.
LONG_ADDRESS = "www.the-name-of-a-school.example/~a-teacher/mathematics/year-4/guess/?lang=es"


def sides(page, paper):
    return page.pdf(format=paper).count(b"/Type /Page\n")


@pytest.fixture
def page(profile):
    return profile.new_page()


@pytest.mark.parametrize("code", CODES)
def test_a_worksheet_or_a_key_fits_one_side_of_either_paper(page, address, code):
    for sheet in PAGES:
        if sheet.kind is documents.Kind.GUIDE:
            continue
        page.goto(address + sheet.file_name(code))
        page.locator(".address").evaluate_all(
            "(links, text) => links.forEach((link) => link.textContent = text)", LONG_ADDRESS
        )
        assert (sides(page, "A4"), sides(page, "Letter")) == (1, 1), sheet


@pytest.mark.parametrize("code", CODES)
def test_every_page_fits_a_phone_passes_axe_and_links_only_to_the_site(page, site, address, code):
    page.set_viewport_size({"width": 320, "height": 640})
    for each in PAGES:
        page.goto(address + each.file_name(code))
        if each.kind is not documents.Kind.WORKSHEET and each != documents.FIRST_PAGE:
            page.locator("#answers").click()
        assert page.evaluate("document.documentElement.scrollWidth") == 320, each
        assert axe.violations(page) == [], each
        for link in page.locator("a:not([download])").all():
            name = link.get_attribute("href").partition("?")[0]
            assert (site / name).exists(), (each, name)


def test_the_first_page_and_a_worksheet_show_the_sites_real_address(page, address):
    page.goto(address + "teachers.html")
    assert page.locator(".address").inner_text() == address
    page.get_by_role("link", name="Worksheet 2").click()
    assert page.locator(".address").inner_text() == address
    page.get_by_role("link", name="Español").click()
    page.get_by_role("heading", name="Ficha 2").wait_for()
    assert page.locator(".address").inner_text() == address + "?lang=es"


@pytest.mark.parametrize(
    ("place", "shown"),
    [
        ("https://school.test/", "school.test"),
        ("https://school.test/a%C3%B1o%204/", "school.test/año%204/"),
        ("http://school.test:8000/", "http://school.test:8000"),
    ],
)
def test_the_address_is_as_short_as_it_can_be(browser, site, place, shown):
    with browser.new_context(service_workers="block") as profile:
        profile.route(
            "**", lambda route: route.fulfill(path=site / route.request.url[len(place) :])
        )
        page = profile.new_page()
        page.goto(place + "teachers-worksheet-1.html")
        assert page.locator(".address").inner_text() == shown


def test_answers_are_hidden_until_they_are_opened_or_printed(page, address):
    page.goto(address + "teachers-lesson-1.html")
    secret = page.get_by_text("secret is always 30")
    assert not secret.is_visible()
    page.get_by_role("button", name="Show all answers").click()
    assert secret.is_visible()
    page.get_by_role("button", name="Hide all answers").click()
    assert not secret.is_visible()

    page.locator("summary").first.click()
    page.evaluate("""addEventListener("beforeprint", () => {
        window.hiddenOnPaper = document.querySelectorAll("details:not([open])").length;
    })""")
    page.pdf()
    assert page.evaluate("hiddenOnPaper") == 0
    assert page.locator("details[open]").count() == 1


def test_a_link_has_a_name_opens_a_new_tab_and_prints_its_address(page, address):
    page.goto(address + "teachers-lesson-1.html")
    link = page.get_by_role("link", name="Easy, with the class's secret")
    with page.context.expect_page() as opened:
        link.click()
    game = Tab(opened.value).started()
    game.type("30\n")
    game.sees("You won")
    page.emulate_media(media="print")
    assert f"{address}?play=guess&difficulty=easy&seed=class+4b" in link.evaluate(PRINTED_ADDRESS)


def test_every_link_to_a_step_opens_that_step(page, address, visit):
    page.goto(address + "teachers-programs.html")
    for step in range(1, 7):
        target = page.get_by_role("link", name=f"Step {step}").get_attribute("href")
        lesson = visit(target).page
        lesson.get_by_role("heading", name=f"Step {step}").wait_for()
        lesson.close()


@pytest.mark.parametrize("first_visit", ["?plain=1", "teachers-lesson-1.html"])
def test_after_one_visit_the_pages_and_programs_are_there_with_no_host(browser, site, first_visit):
    with hosting.tablet(browser) as profile:
        page = profile.new_page()
        with hosting.hosted(site) as port:
            page.goto(f"http://127.0.0.1:{port}/{first_visit}")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"http://127.0.0.1:{port}/teachers-worksheet-1-es.html")
        assert page.locator(".address").inner_text() == f"http://127.0.0.1:{port}/?lang=es"
        page.goto(f"http://127.0.0.1:{port}/teachers.html")
        page.get_by_role("link", name="example programs").click()
        page.get_by_role("button", name="Show all answers").click()
        examples = sorted((PROJECT / "docs/examples").rglob("*.py"))
        for file in [*examples, *(PROJECT / "magic_lists").glob("*.txt")]:
            with page.expect_download() as download:
                page.locator(f'a[download="{file.name}"]').click()
            assert download.value.path().read_bytes() == file.read_bytes()
            page.wait_for_timeout(150)  # Chromium refuses more than ten downloads in a second
        listings = page.locator("pre").all_text_contents()
        assert sorted(listings) == sorted(file.read_text(encoding="utf-8") for file in examples)
