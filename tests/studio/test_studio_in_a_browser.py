"""The studio as people use it, in Chromium."""

import io
import json
import os
import re
import shutil
import zipfile

import pytest
from PIL import Image
from places import ROOT
from playwright.sync_api import expect, sync_playwright
from printed import Pdf, genkit
from studios import RunningStudio

USABLE = (ROOT / "tests" / "usable.js").read_text("utf-8")
NAMELESS = r"- (button|link|textbox|combobox|checkbox|radio|tab|spinbutton|searchbox)(?! \")\b.*"
MARKUP = "<img src=x onerror=alert(1)> & <b>co</b>"
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The studio's browser tests need Chromium on the PATH (Debian: apt install chromium).")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser):
    """It fails its test if a script does, or if anything is asked of another computer."""
    page, faults = browser.new_page(viewport={"width": 1400, "height": 900}), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    page.on("request", lambda r: is_ours(r.url) or faults.append(r.url))
    yield page
    page.context.close()
    assert not faults


@pytest.fixture
def studio(page, tmp_path):
    with RunningStudio(tmp_path) as running:
        page.goto(running.address)
        yield running


def is_ours(address):
    return address.removeprefix("blob:").startswith("http://127.0.0.1:")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.get_by_label(name, exact=True)


def go(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name).click()


def enter(box, text):
    box.fill(text)
    box.press("Tab")


def give(box, *files):
    box.set_input_files([{"name": n, "mimeType": "", "buffer": data} for n, data in files])


def downloaded(page, name):
    with page.expect_download(timeout=90_000) as download:
        button(page, name).click()
    return download.value.path().read_bytes()


def shown_command(page):
    button(page, "How to print it, and the command").click()
    line = page.get_by_role("dialog").locator("code").inner_text()
    check_usable(page)
    page.keyboard.press("Escape")
    return line


def drawn(page):
    expect(page.get_by_role("img", name=re.compile(r"page 1 of \d"))).to_be_visible()


def check_usable(page):
    assert not [found[0] for found in re.finditer(NAMELESS, page.locator("body").aria_snapshot())]
    for width in (360, 1400):
        page.set_viewport_size({"width": width, "height": 900})
        assert page.evaluate(USABLE) == [], width


def photo():
    data = io.BytesIO()
    Image.new("RGB", (60, 60), "teal").save(data, "PNG")
    return data.getvalue()


def test_a_newcomer_has_a_pdf_in_two_clicks_and_the_command_for_it(page, studio):
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    check_usable(page)
    page.get_by_role("main").get_by_role("link", name="Kobie Quest").click()
    field(page, "Player").fill("Typed Last")
    pdf = downloaded(page, "Download PDF")
    assert Pdf(pdf).holds("Typed Last")
    names = page.get_by_role("tab").all_inner_texts()
    assert len(names) == 4
    assert all(map(Pdf(pdf).holds, names))
    expect(page.get_by_role("main").get_by_text("Print on Letter paper at 100%")).to_be_visible()
    assert studio.typed(shown_command(page), "-o", "-") == pdf
    check_usable(page)


def test_edits_are_checked_undone_saved_and_outlast_a_restart(page, tmp_path):
    with RunningStudio(tmp_path) as studio:
        page.goto(f"{studio.address}#xgear")
        name = field(page, "Name")
        enter(name, MARKUP)
        expect(page.get_by_role("tab", selected=True)).to_have_text(MARKUP)
        button(page, "Reroll Name").click()
        expect(name).not_to_have_value(MARKUP)
        button(page, "Undo").click()
        expect(name).to_have_value(MARKUP)
        button(page, "Lock Name").click()
        trade = field(page, "Trade").input_value()
        button(page, "Reroll all").click()
        expect(field(page, "Trade")).not_to_have_value(trade)
        enter(field(page, "Pips"), "luck:99")
        expect(page.get_by_role("alert")).to_contain_text(re.compile("pips|points", re.I))
        check_usable(page)
        enter(field(page, "Player"), "Mia")
        give(field(page, "Use a photo"), ("mia.png", photo()))
        expect(button(page, "Remove the picture")).to_be_visible()
        field(page, "Paper").select_option("a4")
        saved = downloaded(page, "Save")
        page.reload()
        expect(name).to_have_value(MARKUP)
    with RunningStudio(tmp_path) as studio:
        page.goto(studio.address)
        expect(button(page, "Lock Name")).to_have_attribute("aria-pressed", "true")
        button(page, "Lock Name").click()
        button(page, "New party").click()
        expect(name).not_to_have_value(MARKUP)
        give(field(page, "Open"), ("party.json", saved))
        expect(name).to_have_value(MARKUP)
        pdf = Pdf(downloaded(page, "Download PDF"))
    assert json.loads(saved)["characters"][0]["player"] == "Mia"
    assert pdf.holds("Mia", 0)
    assert pdf.holds(MARKUP, 0)
    assert round(pdf.size()[0]) == 595
    assert b"/Image" in pdf.data


def test_the_keyboard_alone_is_enough(page, studio):
    def tab_to(target):
        expect(target).to_be_attached()
        for _ in range(120):
            if target.evaluate("element => element === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    tab_to(page.get_by_role("main").get_by_role("link", name="Champion Quest"))
    page.keyboard.press("Enter")
    tab_to(page.get_by_role("tab").first)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab").nth(1)).to_be_focused()
    expect(page.get_by_role("img", name="Character sheets, page 2")).to_be_visible()
    weapon = field(page, "Weapon").input_value()
    tab_to(button(page, "Reroll Weapon"))
    page.keyboard.press("Space")
    expect(page.locator("#spoken")).to_contain_text("Weapon: ")
    expect(button(page, "Reroll Weapon")).to_be_focused()
    page.keyboard.press("Control+z")
    expect(field(page, "Weapon")).to_have_value(weapon)
    tab_to(page.get_by_text("Read as text"))
    page.keyboard.press("Enter")
    expect(page.get_by_role("tabpanel")).to_contain_text(f"Weapon: {weapon}")
    check_usable(page)
    tab_to(button(page, "Download PDF"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert Pdf(download.value.path()).holds(weapon, 1)


def test_a_game_is_recorded_and_the_next_kit_carries_on(page, studio):
    def party_in(kit):
        archive = zipfile.ZipFile(io.BytesIO(kit))
        (name,) = (name for name in archive.namelist() if name.endswith("party.json"))
        return json.loads(archive.read(name))

    go(page, "xGear Quest")
    for left in (3, 2):
        button(page, "One character fewer").click()
        expect(page.get_by_role("tab")).to_have_count(left)
    page.get_by_text("Whole kit").click()
    first = party_in(downloaded(page, "Download the kit"))
    expect(page.get_by_text("Saved as")).to_be_visible()
    button(page, "Record a game").click()
    coins = page.locator("#answer-1-sp")
    enter(coins, "lots")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    check_usable(page)
    enter(coins, "777")
    button(page, "Record it, and see the next kit").click()
    expect(field(page, "The next session, with a new story")).to_be_checked()
    second = party_in(downloaded(page, "Download the kit"))
    assert second["characters"][0]["sp"] == 777
    assert second["sessions"][0]["title"] == first["sessions"][0]["title"]
    assert second["sessions"][1]["title"] != first["sessions"][0]["title"]


def test_a_spreadsheet_becomes_the_deck_that_was_asked_for(page, studio):
    go(page, "Your own cards")
    check_usable(page)
    rows = b"Name,Secret,Art\nOwl,hoots,art/owl.png\n<the Brave>,hides,\nFox,barks,\n"
    give(field(page, "Choose files"), ("birds.csv", rows))
    expect(page.get_by_role("alert")).to_contain_text("birds.csv, row 2")
    check_usable(page)
    give(field(page, "Add or replace files"), ("owl.png", photo()))
    drawn(page)
    field(page, "Secret").select_option("ignore")
    field(page, "Owl").check()
    field(page, "<the Brave>").check()
    page.get_by_text("Creature", exact=True).click()
    field(page, "Size").select_option("tarot")
    field(page, "Layout").select_option("duplex")
    drawn(page)
    pdf = downloaded(page, "Download PDF")
    assert Pdf(pdf).holds("Owl")
    assert not Pdf(pdf).holds("Fox")
    assert not Pdf(pdf).holds("hoots")
    line = shown_command(page)
    assert all(words in line for words in ("--style creature", "--size tarot", "--layout duplex"))
    assert studio.typed(line, "-o", "-") == pdf
    check_usable(page)


def test_a_file_redraws_when_it_is_saved(page, tmp_path):
    (tmp_path / "spells.csv").write_text("Title\nSpark\n")
    with RunningStudio(tmp_path, "spells.csv") as studio:
        page.goto(studio.address)
        drawn(page)
        before = page.locator(".paper").screenshot()
        (tmp_path / "spells.csv").write_text("Title\nSpark\nFrost\n")
        expect(field(page, "Frost")).to_be_visible()
        drawn(page)
        assert page.locator(".paper").screenshot() != before


def test_a_packs_broken_template_is_shown_with_its_line_until_it_is_mended(page, tmp_path):
    sheet = tmp_path / "pack/templates/kobie/sheet.xml"
    sheet.parent.mkdir(parents=True)
    sheet.write_text("<page>\n<text>{{ c.name }}</text>\n</page>")
    with RunningStudio(tmp_path, "pack") as studio:
        page.goto(studio.address)
        go(page, "Kobie Quest")
        drawn(page)
        sheet.write_text("<page>\n<text>{{ c.name }}</text>\n{% oops %}</page>")
        expect(page.get_by_role("alert")).to_contain_text("sheet.xml, line 3")
        sheet.write_text("<page>\n<text>Mended</text>\n</page>")
        drawn(page)
        assert Pdf(downloaded(page, "Download PDF")).holds("Mended")


def test_a_convention_is_asked_about_seated_moved_printed_and_changed(page, studio):
    def people_at(table):
        return page.get_by_role("group", name=table, exact=True).get_by_role("button")

    go(page, "A convention")
    check_usable(page)
    rows = ["Name,Game,Status", *(f"{name},Kobie Quest,Paid" for name in ["Ann", "Bo", "Cy", "Di"])]
    rows += [f"{MARKUP},Wingspan,Paid", "Ed,Wingspan,Paid", "Flo,Kobie Quest,Purple"]
    give(field(page, "Choose lists"), ("list.csv", "\n".join(rows).encode()))
    question = page.get_by_role("group", name=re.compile("Purple"))
    expect(question).to_be_visible()
    expect(button(page, "Download the packets")).to_be_disabled()
    check_usable(page)
    question.get_by_role("button").first.click()
    expect(page.get_by_role("button", name="Move Flo")).to_be_visible()
    expect(page.get_by_role("button", name=f"Move {MARKUP}")).to_be_visible()
    field(page, "Stories").uncheck()

    kobie = page.locator(".table", has_text="Kobie Quest")
    other = page.locator(".table", has_text="Wingspan")
    page.get_by_role("button", name="Move Ann").click()
    page.get_by_role("dialog").get_by_role("button", name="Wingspan").click()
    expect(other.get_by_role("button", name="Move Ann")).to_be_focused()
    expect(kobie.get_by_role("button")).to_have_count(4)
    check_usable(page)
    line = shown_command(page)
    packets = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the packets")))
    studio.typed(re.sub(r"--output \S+", "--output typed", line))
    (everything,) = (name for name in packets.namelist() if name.endswith("/all.pdf"))
    assert packets.read(everything) == (studio.folder / "typed/all.pdf").read_bytes()

    other.get_by_role("button", name="Move Ed").drag_to(kobie)
    expect(kobie.get_by_role("button", name="Move Ed")).to_be_visible()
    changes = Pdf(downloaded(page, "Only the changes"))
    assert changes.holds("Ed")
    assert len(changes) < len(Pdf(packets.read(everything)))

    give(
        field(page, "Add or update a list"),
        ("list.csv", "\n".join([*rows, "Gus,Chess,Paid"]).encode()),
    )
    enter(field(page, "Most tables"), "2")
    expect(people_at("Wait list")).to_contain_text(["Gus"])


def test_half_typed_text_outlasts_a_reload(page, studio):
    go(page, "Kobie Quest")
    page.get_by_role("tab").nth(1).click()
    field(page, "Player").press_sequentially("Half typ")
    page.reload()
    expect(field(page, "Player")).to_have_value("Half typ")
    expect(page.get_by_role("tab").nth(1)).to_have_attribute("aria-selected", "true")
    assert Pdf(downloaded(page, "Download PDF")).holds("Half typ")


def saved_by(request):
    return request.post_data if request.method == "PATCH" else ""


def test_two_tabs_share_the_work_and_keep_their_places(browser, tmp_path):
    with browser.new_context() as context, RunningStudio(tmp_path) as studio:
        one, other = context.new_page(), context.new_page()
        with one.expect_response(lambda reply: "parties/" in saved_by(reply.request)):
            one.goto(f"{studio.address}#kobie")
        other.goto(f"{studio.address}#kobie")
        other.get_by_role("tab").nth(2).click()
        other.get_by_text("Name tents").click()
        enter(field(other, "Name"), "Third")
        expect(one.get_by_role("tab").nth(2)).to_have_text("Third")
        enter(field(one, "Name"), "First")
        expect(other.get_by_role("tab").first).to_have_text("First")
        for tab, name, item in ((one, "First", "Character sheets"), (other, "Third", "Name tents")):
            tab.reload()
            expect(tab.get_by_role("tab", selected=True)).to_have_text(name)
            expect(tab.get_by_role("radio", name=item)).to_be_checked()
            expect(tab.get_by_role("tab")).to_contain_text(["First", "Third"])


@pytest.fixture
def spring(tmp_path):
    """An event from two lists, with an option, that was printed from the terminal."""
    (tmp_path / "form.csv").write_text("Name,Game,Status\nAnn,Chess,Purple\nBo,Chess,\nCy,Go,")
    (tmp_path / "door.csv").write_text("Name,Game\nDi,Go\nEd,Go")
    lists = tmp_path / "form.csv", tmp_path / "door.csv"
    genkit("convention --paper a4 --event Spring --value Purple=in -o", tmp_path / "spring", *lists)
    return tmp_path / "spring"


def cancel_bo(page):
    expect(page.get_by_role("button", name="Move Bo")).to_be_visible()
    expect(field(page, "Paper")).to_have_value("a4")
    expect(field(page, "Event")).to_have_value("Spring")
    later = b"Name,Game,Status\nAnn,Chess,Purple\nBo,Chess,Cancelled\nCy,Go,"
    give(field(page, "Add or update a list"), ("form (1).csv", later))
    expect(page.get_by_role("button", name=re.compile("^Move "))).to_have_count(4)
    changes = Pdf(downloaded(page, "Only the changes"))
    assert changes.holds("Bo")
    assert round(changes.size()[0]) == 595


def test_an_organiser_carries_on_in_yesterdays_folder(page, spring):
    with RunningStudio(spring.parent, "spring") as studio:
        page.goto(studio.address)
        cancel_bo(page)
        page.get_by_text("Files from the last download").click()
        with page.expect_download() as download:
            page.get_by_role("link", name="seating.csv").click()
        assert download.value.path().read_bytes() == (spring / "seating.csv").read_bytes()
    assert "Nothing changed" in genkit("convention -o", spring).output


def test_an_organiser_opens_a_copy_of_a_folder_and_goes_back_to_it(page, studio, spring):
    before = (spring / "convention.json").read_bytes()
    go(page, "A convention")
    field(page, "Open its folder").set_input_files(spring)
    expect(page.get_by_role("alert")).to_contain_text("form.csv")
    field(page, "Add the list").set_input_files([*spring.parent.glob("*.csv")])
    cancel_bo(page)
    assert (spring / "convention.json").read_bytes() == before
    button(page, "Another event").click()
    check_usable(page)
    button(page, "Spring").click()
    expect(page.get_by_role("button", name="Move Di")).to_be_visible()
