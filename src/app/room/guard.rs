//! What every request passes on its way in, and what every response gains on its way out.

use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::request::Refusal;

const LONGEST_BODY: usize = 4096;
const BODY_TIMEOUT: Duration = Duration::from_secs(10);

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let mut response = match check(request, BODY_TIMEOUT).await {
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

/// The request with its whole body at hand, if that comes within `patience`.
async fn check(request: Request, patience: Duration) -> Result<Request, Refusal> {
    let (parts, body) = request.into_parts();
    let late = Refusal::new(StatusCode::REQUEST_TIMEOUT, "That took too long to arrive.");
    let long = Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "That is over the limit of 4 KiB.");
    let body = tokio::time::timeout(patience, to_bytes(body, LONGEST_BODY)).await;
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

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use futures_util::stream;

    use super::{Body, Duration, Request, StatusCode, check};

    #[tokio::test]
    async fn a_body_that_never_ends_is_refused() {
        let body = Body::from_stream(stream::pending::<Result<String, Infallible>>());
        let refusal = check(Request::new(body), Duration::from_millis(20)).await.unwrap_err();
        assert_eq!(refusal.status, StatusCode::REQUEST_TIMEOUT);
    }
}
