"""Save a copy, and Load a copy, for either page. Both may raise Refusal."""

from guess_tui.browser.bridge import Host
from guess_tui.session.copy_file import MOST_BYTES
from guess_tui.session.moving import Export, Import
from guess_tui.session.state import State


def download(host: Host, state: State) -> list[str]:
    """Returns what to say of that."""
    name, export = f"guess-tui-games-{state.today()}.json", Export(state.saver)
    in_a_frame = host.save_file(name, export.content.decode())
    return export.offered(name, in_a_frame)


async def choose(host: Host) -> Import | None:
    """None if the player chooses no file."""
    if not (file := await host.choose_file(MOST_BYTES + 1)):
        return None
    return Import(file.name, None if file.content is None else file.content.to_bytes())
