//! Links as people send them.

mod release;

use mangala_launch::{Launch, Services};

#[test]
fn a_link_reads_the_same_however_it_arrives() {
    let clean = Launch::from_link("https://example.org/?variant=oware&level=3").unwrap();
    for text in [
        "mangala://open?variant=oware&level=3",
        "https://example.org/?fbclid=x&variant=OWARE&level=%33#top",
        "Oynar mısın? https://example.org/?variant=oware&level=3\n",
        "Look (https://example.org/?variant=oware&level=3).",
    ] {
        assert_eq!(Launch::from_link(text).as_ref(), Ok(&clean), "{text}");
    }
    let room = Launch::from_link("https://example.org/?room=12345671");
    assert!(room.is_ok());
    assert_eq!(
        Launch::from_link("Come! https://example.org/?room=12345671, now"),
        room
    );
    assert_eq!(
        Launch::from_link("mangala://open?room=12345671"),
        Launch::from_link("1234-5671")
    );
}

#[test]
fn a_language_that_the_game_lacks_does_not_spoil_a_link() {
    let clean = Launch::from_link("?variant=oware");
    for query in [
        "?lang=de&variant=oware",
        "?lang=&variant=oware",
        "?variant=oware&lang=",
    ] {
        assert_eq!(Launch::from_link(query), clean, "{query}");
    }
}

#[test]
fn a_link_names_an_introducer() {
    let launch = Launch::from_link("?vs=friend&server=peerjs%3Aws://127.0.0.1:9000").unwrap();
    assert_eq!(
        launch.server.unwrap().to_string(),
        "peerjs:ws://127.0.0.1:9000"
    );
    let error = Launch::from_link("?vs=friend&server=ftp://a.test").unwrap_err();
    assert!(error.to_string().starts_with("server: "), "{error}");
}

#[test]
fn a_build_names_its_own_introducer_or_none() {
    let read = |introducer: &str| {
        Services::read(|name| match name {
            "MANGALA_INTRODUCER" => Some(introducer.into()),
            _ => Some("none".into()),
        })
    };
    assert_eq!(read("None"), Ok(Services::default()));
    let own = read(" peerjs:wss://a.test ").unwrap();
    assert_eq!(own.introducer.unwrap().host(), "a.test");
    assert!(read("").unwrap().introducer.is_some(), "empty is not set");
    let error = read("https://a.test").unwrap_err().to_string();
    assert!(error.starts_with("MANGALA_INTRODUCER: "), "{error}");
}

#[test]
fn a_link_carries_a_whole_game_or_a_set_of_puzzles() {
    let read = |query: &str| Launch::from_link(&format!("Bak: https://example.org/?{query}."));
    let game = read("moves=CFa&variant=kalah").unwrap();
    assert_eq!(game.analysis().unwrap().unwrap().moves().len(), 3);
    assert!(game.opponent().is_none() && read("variant=kalah&moves=").unwrap().moves.is_some());
    assert!(read("moves=Aa&variant=kalah").unwrap().analysis().is_ok());
    assert!(read("moves=aA").unwrap().analysis().is_err() && read("moves=Ax").is_err());

    let set = read("puzzle=oware-3%2CMangala-1000").unwrap().puzzles;
    assert_eq!(
        Vec::from_iter(set.iter().map(|puzzle| puzzle.id)),
        ["oware-3", "mangala-1000"]
    );
    let refusal = |ids: &str| read(&format!("puzzle={ids}")).unwrap_err().to_string();
    assert!(refusal("oware-1,oware-99999").contains("no puzzle oware-99999"));
    assert!(refusal(&["kalah-1"; 51].join(",")).contains("at most 50"));
}
