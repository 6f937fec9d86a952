"""Save a copy, and Load a copy, for either page. Both may raise InputError."""

from guess_tui.browser.bridge import Host
from guess_tui.engine.language import tr, translatable
from guess_tui.session.copy_file import MOST_BYTES
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State

# A frame on another site has storage of its own, so a new tab is no way round a blocked download.
FRAME_ADVICE = translatable(
    "If you get no file, ask the owner of the page around this game to allow downloads."
    " Then save again here. A new tab may not have your games."
)


def download(host: Host, state: State) -> list[str]:
    """Returns what to say of that."""
    name, export = f"guess-tui-games-{state.today()}.json", Export(state.saver)
    host.save_file(name, export.content.decode())
    said = export.offered(name)
    if host.is_in_a_frame():
        said.append(tr(FRAME_ADVICE))
    return said


async def choose(host: Host) -> Import | None:
    """None if the player chooses no file."""
    if not (file := await host.choose_file(MOST_BYTES + 1)):
        return None
    return Import(file.name, None if file.content is None else file.content.to_bytes())
