//! What the binary's tests against mocks of the two sites do not reach.

use kibitzer_learn::{Bookmark, Fetch, Site};

fn line(created_at: i64, status: &str, variant: &str) -> String {
    format!(
        r#"{{"createdAt":{created_at},"status":"{status}","variant":"{variant}","pgn":"{created_at}"}}"#
    ) + "\n"
}

#[test]
fn a_game_that_is_still_going_on_holds_the_bookmark_back() {
    let mut fetch = Fetch::new(Site::Lichess, "@Anna ", None, 5).unwrap();
    let lines = [
        line(40, "mate", "standard"),
        line(30, "mate", "atomic"),
        line(20, "started", "standard"),
        line(10, "aborted", "standard"),
    ];
    assert_eq!(fetch.read(&lines.join("\n")).unwrap(), ["40"]);
    assert_eq!(fetch.bookmark(), None);
    fetch.end_reply();
    assert_eq!((fetch.request(), fetch.bookmark()), (None, Some(Bookmark { since: 20, most: 5 })));
}

#[test]
fn a_later_fetch_takes_all_that_is_new_unless_it_asks_for_more_of_the_old() {
    let bookmark = Some(Bookmark { since: 1_700_000_000_000, most: 5 });
    let url =
        |most| Fetch::new(Site::Lichess, "anna", bookmark, most).unwrap().request().unwrap().url;
    assert!(url(5).ends_with("&since=1700000000000") && !url(5).contains("max"));
    assert!(url(6).ends_with("&max=6") && !url(6).contains("since"));
}

#[test]
fn too_many_requests_get_a_minutes_rest_twice_and_a_name_cannot_change_the_address() {
    let mut fetch = Fetch::new(Site::Chesscom, "anna", None, 5).unwrap();
    assert_eq!(fetch.status(429, None).unwrap().unwrap().ms, 60_000);
    assert_eq!(fetch.status(429, Some(7)).unwrap().unwrap().ms, 7000);
    assert!(fetch.status(429, Some(1)).unwrap_err().message.contains("too many requests"));
    for name in ["", "a/../b", "a?max=1", "an na", "änna"] {
        assert!(Fetch::new(Site::Lichess, name, None, 5).is_err(), "{name}");
    }
}
