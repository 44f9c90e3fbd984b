"""The API for a run of mails or chats, pasted or dropped at once."""

from typing import Annotated

from fastapi import APIRouter, Response

from annales.channels.pasting.files import LARGEST
from annales.channels.pasting.review import Review, Run, review
from annales.web.campaign.by_hand_api import Post
from annales.web.messages import reply, sent, shapes
from annales.web.services import Using

router = APIRouter(prefix="/api/campaigns/{id}")

_LARGEST_RUN = LARGEST * 3 // 2  # bytes: the files come in base64


@router.post("/runs", openapi_extra=shapes(Run, Review))
def read_run(post: Post, using: Using, run: Annotated[Run, sent(Run, _LARGEST_RUN)]) -> Response:
    """Gives the list to check. Sent again with the list's digest as `accept`, it is applied."""
    return reply(review(using.campaigns, post.opened, run))
