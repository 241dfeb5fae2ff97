//! The room's addresses, and what each one answers.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{self, Extension, Form, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;
use tokio::sync::{Semaphore, oneshot};

use super::guard::guard;
use super::guesses::Guesses;
use super::listen::Peer;
use super::lobby::{self, COOKIE, Lobby};
use super::request::{Job, Receipt, Refusal, Request, Tap};
use super::venue::{Secret, Venue};
use super::web::page::{self, Device};
use crate::app::live::Bell;

/// A week in seconds, so that a phone is still itself when a room is resumed on another day.
const COOKIE_AGE: u32 = 7 * 24 * 60 * 60;

struct Site {
    venue: Venue,
    lobby: Arc<Lobby>,
    bell: Bell,
    guesses: Guesses,
}

type Here = State<Arc<Site>>;

pub(super) fn router(venue: &Venue, lobby: Arc<Lobby>, bell: Bell) -> Router {
    let site = Arc::new(Site { venue: venue.clone(), lobby, bell, guesses: Guesses::default() });
    let (room, screen, host) = (venue.room_path(), venue.screen_path(), venue.host_path());
    let by_code = Router::new()
        .route(&room, get(phone))
        .route(&format!("{room}/join"), post(join).get(phone))
        .route(&format!("{room}/act"), post(play))
        .route(&format!("{room}/events"), get(phone_events))
        .route(&screen, get(projector))
        .route(&format!("{screen}/events"), get(async |site: Here| site.lobby.projector.events()))
        .fallback(wrong_code)
        .layer(middleware::from_fn_with_state(Arc::clone(&site), unless_guessing));
    let mut open = Router::new()
        .route("/", get(front))
        .route(&host, get(remote))
        .route(&format!("{host}/act"), post(conduct))
        .route(&format!("{host}/events"), get(async |site: Here| site.lobby.remote.events()));
    for (path, kind, text) in page::ASSETS {
        open = open.route(path, get(async move || ([(header::CONTENT_TYPE, kind)], text)));
    }
    open.merge(by_code).layer(middleware::from_fn(guard)).with_state(site)
}

impl Site {
    /// Queues a job, and waits until it has been done and saved.
    async fn ask(&self, job: Job, places: &Arc<Semaphore>) -> Result<Receipt, Refusal> {
        let busy =
            |_| Refusal::new(StatusCode::TOO_MANY_REQUESTS, "The host is busy. Wait a moment.");
        let closed = || Refusal::new(StatusCode::SERVICE_UNAVAILABLE, "The room has closed.");
        let (reply, replied) = oneshot::channel();
        let place = Arc::clone(places).try_acquire_owned().map_err(busy)?;
        let request = Request { job, arrived: Instant::now(), _place: place, reply };
        self.lobby.requests.send(request).map_err(|_| closed())?;
        self.bell.ring();
        replied.await.map_err(|_| closed())?
    }
}

/// While an address is guessing, even the right code is refused, or the refusal would tell it from the rest.
/// Those who have joined go on playing.
async fn unless_guessing(
    site: Here,
    Extension(Peer(from)): Extension<Peer>,
    request: extract::Request,
    next: Next,
) -> Response {
    if site.guesses.are_too_many(from) && site.lobby.identify(request.headers()).is_none() {
        let page = page::front(Some("Too many wrong codes. Wait a moment, then try again."));
        return (StatusCode::TOO_MANY_REQUESTS, Html(page)).into_response();
    }
    next.run(request).await
}

async fn wrong_code(site: Here, Extension(Peer(from)): Extension<Peer>, uri: Uri) -> Response {
    let typed = uri.path().trim_end_matches('/');
    let mut pages = [site.venue.room_path(), site.venue.screen_path()].into_iter();
    if let Some(meant) = pages.find(|path| path.eq_ignore_ascii_case(typed)) {
        return Redirect::to(&meant).into_response();
    }
    // Browsers ask for icons by themselves.
    if !matches!(typed.rsplit_once('.'), Some((_, "ico" | "png"))) {
        site.guesses.note(from);
    }
    (StatusCode::NOT_FOUND, Html(page::front(Some("No room has that code.")))).into_response()
}

#[derive(Deserialize)]
struct Front {
    #[serde(default)]
    code: String,
}

async fn front(Form(Front { mut code }): Form<Front>) -> Response {
    code.retain(|character| character.is_ascii_alphanumeric());
    if code.is_empty() {
        Html(page::front(None)).into_response()
    } else {
        Redirect::to(&format!("/{}", code.to_ascii_uppercase())).into_response()
    }
}

async fn phone(site: Here, headers: HeaderMap) -> Html<String> {
    let path = site.venue.room_path();
    Html(if let Some(phone) = site.lobby.identify(&headers) {
        page::live(Device::Phone, &path, &phone.feed.latest())
    } else {
        let was_here = lobby::keys(&headers).next().is_some();
        page::join(&path, "", was_here.then_some("This phone is no longer in the room."))
    })
}

async fn projector(site: Here) -> Html<String> {
    Html(page::live(Device::Projector, &site.venue.screen_path(), &site.lobby.projector.latest()))
}

async fn remote(site: Here) -> Html<String> {
    Html(page::live(Device::Projector, &site.venue.host_path(), &site.lobby.remote.latest()))
}

async fn phone_events(site: Here, headers: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    Ok(site.lobby.identify(&headers).ok_or_else(Refusal::stranger)?.feed.events())
}

#[derive(Deserialize)]
struct Join {
    name: String,
}

async fn join(site: Here, headers: HeaderMap, Form(Join { name }): Form<Join>) -> Response {
    let path = site.venue.room_path();
    if site.lobby.identify(&headers).is_some() {
        return Redirect::to(&path).into_response();
    }
    let admit = async || {
        let key = Secret::key().map_err(crate::base::diagnostic::Diagnostic::from)?;
        let job = Job::Join { name: name.clone(), key: key.clone() };
        site.ask(job, &site.lobby.places).await.map(|_| key)
    };
    match admit().await {
        Ok(key) => {
            let key = key.as_str();
            let cookie = format!(
                "{COOKIE}={key}; Path={path}; Max-Age={COOKIE_AGE}; HttpOnly; SameSite=Lax"
            );
            ([(header::SET_COOKIE, cookie)], Redirect::to(&path)).into_response()
        }
        Err(Refusal { status, reason }) => {
            (status, Html(page::join(&path, &name, Some(&reason)))).into_response()
        }
    }
}

async fn play(site: Here, headers: HeaderMap, Form(tap): Form<Tap>) -> Result<Receipt, Refusal> {
    let phone = site.lobby.identify(&headers).ok_or_else(Refusal::stranger)?;
    if !phone.may_tap() {
        return Err(Refusal::new(StatusCode::TOO_MANY_REQUESTS, "Too many taps. Wait a moment."));
    }
    site.ask(Job::Play(phone.ticket, tap), &phone.places).await
}

async fn conduct(site: Here, Form(tap): Form<Tap>) -> Result<Receipt, Refusal> {
    site.ask(Job::Conduct(tap), &site.lobby.places).await
}
