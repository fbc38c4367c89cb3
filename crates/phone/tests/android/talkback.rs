//! AccessKit's real adapter, between the game's tree and a fake TalkBack.

use std::sync::mpsc::channel;

use accesskit::{Action, Live, Node, NodeId, Rect, Role, Tree, TreeId, TreeUpdate};
use mangala_phone::android::describe;
use mangala_phone::{SystemEvent, screen_reader};

use crate::Game;
use crate::machine::act;

/// Two pits, one below the other, and perhaps an announcement with its number.
fn screen(stones: u8, announcement: Option<u64>) -> TreeUpdate {
    let pit = |number: u8, stones| {
        let mut pit = Node::new(Role::Button);
        let top = f64::from(number) * 100.0;
        pit.set_label(format!("Kuyu {number}: {stones} taş"));
        pit.set_bounds(Rect::new(0.0, top, 100.0, top + 100.0));
        pit.add_action(Action::Click);
        if stones == 0 {
            pit.set_disabled();
        }
        (NodeId(number.into()), pit)
    };
    let mut nodes = vec![pit(1, 0), pit(2, stones)];
    nodes.extend(announcement.map(|number| {
        let mut voice = Node::new(Role::Label);
        voice.set_live(Live::Polite);
        voice.set_value("Sıra sende");
        (NodeId(100 + number), voice)
    }));
    let mut window = Node::new(Role::Window);
    window.set_children(Vec::from_iter(nodes.iter().map(|(id, _)| *id)));
    nodes.push((NodeId(0), window));
    TreeUpdate {
        nodes,
        tree: Some(Tree::new(NodeId(0))),
        tree_id: TreeId::ROOT,
        focus: NodeId(0),
    }
}

fn journal_of(tree: TreeUpdate) -> String {
    describe(tree);
    act("nothing", "")
}

pub fn reads_and_presses(game: &Game) {
    let (sender, requests) = channel();
    screen_reader::listen(move |request| {
        sender.send((request.action, request.target_node)).unwrap()
    });
    assert!(!screen_reader::is_on());
    act("switch TalkBack", "on");
    assert!(screen_reader::is_on());
    assert_eq!(game.heard(), [SystemEvent::Changed]);

    describe(screen(4, None));
    let both = "Kuyu 1: 0 taş, Button, disabled; Kuyu 2: 4 taş, Button";
    assert_eq!(act("read", ""), both);
    assert_eq!(act("explore", "250"), "Kuyu 2: 4 taş, Button");
    act("double tap", "");
    assert_eq!(requests.try_recv(), Ok((Action::Click, NodeId(2))));

    assert_eq!(journal_of(screen(1, Some(1))), "says Sıra sende; changed");
    assert_eq!(journal_of(screen(1, Some(1))), "");
    assert_eq!(journal_of(screen(2, Some(1))), "changed");
    assert_eq!(journal_of(screen(2, Some(2))), "says Sıra sende; changed");

    // The service has gone, and the game has not heard of it yet.
    act("lose TalkBack", "");
    assert_eq!(journal_of(screen(3, None)), "");
    act("switch TalkBack", "off");
    assert!(!screen_reader::is_on());
    act("switch TalkBack", "on");
    assert_eq!(journal_of(screen(3, None)), "changed");
    assert!(act("read", "").ends_with("Kuyu 2: 3 taş, Button"));
    assert_eq!(game.heard(), [SystemEvent::Changed, SystemEvent::Changed]);
}
