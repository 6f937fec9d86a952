"""The site's "Save a copy" and "Load a copy", which export and import the saved games as a file.

`host` is the web page's JavaScript, which alone can start a download or open the file dialog.
"""

from guess_tui.browser.bridge import Host
from guess_tui.engine.language import tr, translatable
from guess_tui.session.export_file import MAX_BYTES
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State

# A frame on another site has storage of its own, so a new tab is no way round a blocked download.
FRAME_ADVICE = translatable(
    "This game is inside another web page. If you get no file, ask that page's owner to allow"
    " downloads. Then save again here. A new tab may not have your games."
)


def download(host: Host, state: State) -> list[str]:
    """Ask the browser to download every saved game as one file. Return what to tell the player.

    Raises InputError if the games cannot be exported.
    """
    file_name = f"guess-tui-games-{state.today()}.json"
    export = Export(state.saver)
    host.save_file(file_name, export.content.decode())
    messages = export.download_report(file_name)
    if host.is_in_a_frame():
        messages.append(tr(FRAME_ADVICE))
    return messages


async def choose_import(host: Host) -> Import | None:
    """Let the player pick a file, and return its import, ready to run. Return None if they cancel.

    Raises InputError if the file cannot be imported.
    """
    # One byte over the limit is enough for Import to see that a file is too big.
    file = await host.choose_file(MAX_BYTES + 1)
    if not file:
        return None
    content = None if file.content is None else file.content.to_bytes()  # None: it is unreadable
    return Import(file.name, content)
