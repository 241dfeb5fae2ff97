//! What every request passes on its way in, and what every response gains on its way out.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::lobby::lock;
use super::rate::{Allowance, Rate};
use super::request::Refusal;

const LONGEST_BODY: usize = 4096;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);
/// A class that shares an address may all mistype at once. Trying half of all codes would take years.
const WRONG_CODES: Rate = Rate { burst: 50, interval: Duration::from_millis(200) };
/// Addresses that are remembered before those with nothing against them are forgotten.
const REMEMBERED: usize = 1024;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match check(request).await {
        Ok(request) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    let headers = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// The request with its whole body at hand.
async fn check(request: Request) -> Result<Request, Refusal> {
    let (parts, body) = request.into_parts();
    let late = Refusal::new(StatusCode::REQUEST_TIMEOUT, "That took too long to arrive.");
    let long = Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "That is over the limit of 4 KiB.");
    let body = tokio::time::timeout(BODY_TIMEOUT, to_bytes(body, LONGEST_BODY)).await;
    let body = body.map_err(|_| late)?.map_err(|_| long)?;
    if parts.method == Method::POST && is_from_another_site(&parts.headers) {
        return Err(Refusal::new(StatusCode::FORBIDDEN, "That came from another site's page."));
    }
    Ok(Request::from_parts(parts, Body::from(body)))
}

/// A browser sends even a `SameSite` cookie for a page that is on another port of this machine.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).map(HeaderValue::as_bytes);
    headers.get(header::ORIGIN).is_some_and(|it| it.as_bytes().strip_prefix(b"http://") != host)
}

/// The wrong codes that each address has tried lately.
#[derive(Default)]
pub(super) struct Guesses(Mutex<HashMap<IpAddr, Allowance>>);

impl Guesses {
    pub fn note(&self, from: IpAddr) {
        let (mut guesses, now) = (lock(&self.0), Instant::now());
        if guesses.len() >= REMEMBERED {
            guesses.retain(|_, allowance| !allowance.is_whole(now));
        }
        guesses.entry(from).or_insert_with(|| Allowance::new(WRONG_CODES, now)).spend(now);
    }

    pub fn are_too_many(&self, from: IpAddr) -> bool {
        lock(&self.0).get(&from).is_some_and(|allowance| allowance.is_spent(Instant::now()))
    }
}
