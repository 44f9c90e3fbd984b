"""One draft, as plain text and as HTML."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from annales.channels.letters.layout.blocks import Block, Draft, Heading, Item, Items, Link, Picture

OWN_MARK = "►"


def as_text(draft: Draft, pictures: bool = True) -> str:
    """Lines are left unwrapped, since a phone would wrap them again."""
    blocks = (block for block in draft.blocks if pictures or not isinstance(block, Picture))
    return "\n\n".join(map(_plain, blocks)) + "\n"


def _plain(block: Block) -> str:
    match block:
        case Heading():
            return f"{block.text}:" if block.minor else f"== {block.text.upper()} =="
        case Items():
            return "\n".join(map(_plain_item, block.items))
        case Picture():
            return f"[Picture: {block.caption}]"
        case Link():
            return f"{block.text}:\n{block.url}"
    return block.text


def _plain_item(item: Item) -> str:
    label = f"{item.label}: " if item.label else ""
    return f"{OWN_MARK if item.own else '•'} {label}{item.text}"


def as_html(draft: Draft, campaign_name: str) -> str:
    blocks = [(type(block).__name__, block) for block in draft.blocks]
    return _template().render(
        title=draft.title, campaign_name=campaign_name, blocks=blocks, own_mark=OWN_MARK
    )


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("letter.html")
