"""The small pages behind a link. Opening one uses nothing up, since phones fetch links to preview them."""

from pathlib import Path
from urllib.parse import urlsplit

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from bot.activity.google import linking
from bot.activity.google.client import Google
from bot.activity.google.linking import Step
from bot.service.context import Service

FOLDER = Path(__file__).parent
COOKIE = "tracker_link"
CONSENT_SECONDS = 3600
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_STATUS = {Step.UNKNOWN: 404, Step.EXPIRED: 410, Step.START_AGAIN: 400, Step.GOOGLE_FAILED: 503}


def link_routes(service: Service, google: Google) -> list[Route]:
    templates = Environment(loader=FileSystemLoader(FOLDER), autoescape=True, undefined=StrictUndefined)
    public = urlsplit(service.settings.public_url)

    def page(step: Step, secret: str) -> Response:
        with service.reading() as tx:
            clinic = tx.programme.clinic
        html = templates.get_template("link.html").render(step=step.value, clinic=clinic, secret=secret)
        return HTMLResponse(html, _STATUS.get(step, 200), HEADERS)

    def opened(request: Request) -> Response:
        secret = request.path_params["secret"]
        with service.reading() as tx:
            step, _ = linking.check_link(tx, secret)
        return page(step, secret)

    def asked_again(request: Request) -> Response:
        secret = request.path_params["secret"]
        return page(linking.replace_expired_link(service, secret), secret)

    def start(request: Request) -> Response:
        secret = request.query_params.get("link", "")
        consent_screen = linking.begin_consent(service, google, secret)
        if isinstance(consent_screen, Step):
            return page(consent_screen, secret)
        response = RedirectResponse(consent_screen, 303, HEADERS)
        # Only the browser that set out for Google can finish: a forwarded consent screen links no one.
        is_secure = public.scheme == "https"
        response.set_cookie(
            COOKIE, secret, CONSENT_SECONDS, path=f"{public.path}/link", secure=is_secure, httponly=True
        )
        return response

    async def done(request: Request) -> Response:
        secret, answer = request.cookies.get(COOKIE, ""), request.query_params
        step = await linking.finish_consent(
            service, google, secret, answer.get("state", ""), answer.get("code")
        )
        return await run_in_threadpool(page, step, secret)

    return [
        Route("/link/style.css", lambda _: FileResponse(FOLDER / "link.css", media_type="text/css")),
        Route("/link/start", start),
        Route("/link/done", done),
        Route("/link/{secret}", opened),
        Route("/link/{secret}", asked_again, methods=["POST"]),
    ]
