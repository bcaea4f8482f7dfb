//! A fetch from a site, whose requests the page makes.

use kibitzer_learn::{Bookmark, Fetch, Request, Site};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js, to_js};

/// What has come of a request.
#[derive(Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum FetchEvent {
    Status {
        code: u16,
        #[serde(rename = "retryAfter")]
        retry_after: String,
    },
    Text(String),
    End,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FetchStep {
    state: Fetch,
    /// The account's name, without what was typed around it.
    name: String,
    /// `null` once all is fetched.
    #[tsify(type = "Request | null")]
    request: Option<Request>,
    #[tsify(type = "Bookmark | null")]
    bookmark: Option<Bookmark>,
    /// What to say if the request gets no answer.
    outage: String,
    /// The games that have just arrived, in PGN.
    games: Vec<String>,
    /// The pause after which the site wants the same request again.
    #[tsify(type = "number | null")]
    wait_ms: Option<u32>,
}

impl FetchStep {
    fn of(state: Fetch) -> Self {
        Self {
            name: state.name().into(),
            request: state.request(),
            bookmark: state.bookmark(),
            outage: state.outage().message,
            games: Vec::new(),
            wait_ms: None,
            state,
        }
    }
}

#[wasm_bindgen(js_name = startFetch)]
pub fn start_fetch(
    site: &Ts<Site>,
    name: &str,
    bookmark: Option<Ts<Bookmark>>,
    most: u32,
) -> Fallible<Ts<FetchStep>> {
    // Without a bookmark that can be read, the fetch begins again.
    let bookmark = bookmark.and_then(|it| from_js(&it).ok());
    Ok(to_js(&FetchStep::of(Fetch::new(from_js(site)?, name, bookmark, most)?)))
}

#[wasm_bindgen(js_name = advanceFetch)]
pub fn advance_fetch(state: &Ts<Fetch>, event: &Ts<FetchEvent>) -> Fallible<Ts<FetchStep>> {
    let (mut fetch, mut games, mut wait) = (from_js(state)?, Vec::new(), None);
    match from_js(event)? {
        FetchEvent::Status { code, retry_after } => {
            wait = fetch.status(code, retry_after.trim().parse().ok())?;
        }
        FetchEvent::Text(text) => games = fetch.read(&text)?,
        FetchEvent::End => fetch.end_reply(),
    }
    Ok(to_js(&FetchStep { games, wait_ms: wait.map(|it| it.ms), ..FetchStep::of(fetch) }))
}
