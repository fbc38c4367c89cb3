//! Games by turns, on devices that have only each other's links.

use std::time::Duration;

use mangala_room::{Invitation, Persona, Room, RoomAction, RoomState, SavedRoom};
use mangala_rules::{Side, Tally, Terms, Variant, format_moves};
use mangala_saves::{Library, Memory, SavedGame, Settings};
use mangala_turns::{Refusal, TurnGame, TurnGameId, TurnLink};

const NOW: u64 = 1_800_000_000_000;
const TERMS: Terms = Terms::casual(Variant::Mangala);

struct Player {
    library: Library,
    persona: Persona,
}

impl Player {
    fn new(number: u64) -> Self {
        Self {
            library: Library::new(Box::new(Memory::default())),
            persona: Persona::drawn(number),
        }
    }

    fn opening(number: u64, terms: Terms) -> Self {
        let mut player = Self::new(number);
        let game = SavedGame::by_turns(TurnGame::new(TurnGameId(number), terms), None);
        player.library.save(&game, None);
        player
    }

    fn game(&mut self) -> SavedGame {
        let [game] = self.library.games().try_into().unwrap();
        game
    }

    /// Does `act` as the game does, and gives the link if that ends the turn.
    fn act(&mut self, act: impl FnOnce(&mut TurnGame)) -> Option<TurnLink> {
        let before = self.game();
        let mut game = before.clone();
        let mut turns = game.match_info.turns.take().unwrap();
        act(&mut turns);
        game.match_info.follow_set(turns.present());
        game.set = turns.present().set.clone();
        if game.match_info.earlier.played() == 0 {
            game.notes.first_seed = game.match_info.seed;
        }
        game.saved_at = NOW;
        game.match_info.turns = Some(turns.clone());
        self.library.follow_friend(&before, &game, 0);
        self.library.save(&game, Some(&before));
        turns.link(self.persona)
    }

    fn play(&mut self, pit: &str) -> TurnLink {
        self.act(|turns| turns.play(pit.parse().unwrap()).unwrap())
            .unwrap()
    }

    fn open(&mut self, link: &TurnLink) -> Result<(), Refusal> {
        let change = self.library.check_turn(link, NOW);
        self.library
            .store_turn(&change.map_err(|refused| refused.refusal)?, 0);
        Ok(())
    }

    fn score(&mut self) -> Tally {
        let [friend] = self.library.friends().try_into().unwrap();
        friend.tally
    }
}

#[test]
fn a_match_is_one_entry_on_both_sides_though_one_never_saw_a_set_end() {
    let mut one = Player::opening(1, Terms { sets: 3, ..TERMS });
    let mut other = Player::new(2);
    let first = one.play("A");
    other.open(&first).unwrap();
    other.act(TurnGame::resign);
    other.act(TurnGame::play_on);
    let second = other.play("B");
    let change = one.library.check_turn(&second, NOW).unwrap();
    assert_eq!(change.unseen_sets().len(), 1);
    one.open(&second).unwrap();
    other.open(&one.play("a")).unwrap();
    let last = other.act(TurnGame::resign).unwrap();
    one.open(&last).unwrap();
    one.open(&last).unwrap();

    for player in [&mut one, &mut other] {
        let [entry] = player.library.entries().try_into().unwrap();
        assert!(entry.is_over() && entry.sets().len() == 2);
        assert!(player.game().is_needed(u64::MAX));
    }
    assert_eq!((one.score().wins, other.score().losses), (1, 1));
    assert_eq!(one.library.friends()[0].persona, other.persona);

    assert_eq!(other.open(&first), Err(Refusal::Old));
    other.act(TurnGame::note_sent);
    let mut new_phone = Player::new(2);
    let merge = new_phone.library.merge(&other.library.backup(), 0);
    new_phone.library.finish_merge(merge);
    assert_eq!(new_phone.open(&first), Err(Refusal::Old));
    other.library.clear_history();
    assert!(other.library.games().is_empty() && other.library.friends().is_empty());
}

#[test]
fn a_friend_who_changes_their_face_keeps_their_score() {
    let mut one = Player::opening(1, TERMS);
    let mut other = Player::new(2);
    other.open(&one.play("A")).unwrap();
    for face in [3, 5] {
        other.persona.face = face;
        one.open(&other.act(TurnGame::resign).unwrap()).unwrap();
        other.act(TurnGame::play_on);
    }
    assert_eq!(one.score().wins, 2);
    assert_eq!(one.library.friends()[0].persona.face, 5);
}

#[test]
fn a_backup_from_an_earlier_game_of_the_run_adds_no_second_one() {
    let mut one = Player::opening(1, TERMS);
    let mut other = Player::new(2);
    other.open(&one.play("A")).unwrap();
    one.open(&other.act(TurnGame::resign).unwrap()).unwrap();
    let backup = one.library.backup();
    one.act(TurnGame::play_on);
    let merge = one.library.merge(&backup, 0);
    one.library.finish_merge(merge);
    assert_eq!(one.game().match_info.seed, 1);
}

#[test]
fn a_players_own_link_is_known_after_its_game_is_deleted() {
    let mut one = Player::opening(1, TERMS);
    let persona = Some(one.persona);
    one.library
        .update(|settings: &mut Settings| settings.persona = persona);
    let link = one.play("A");
    let [entry] = one.library.entries().try_into().unwrap();
    one.library.discard(&entry.save.unwrap());
    assert_eq!(one.open(&link), Err(Refusal::Own));
}

#[test]
fn where_both_open_a_game_in_place_of_a_room_one_of_the_two_is_played() {
    let code = Invitation::find("12345671").unwrap().code;
    let [mut low, mut high] =
        [1, 2].map(|random| Player::opening(TurnGameId::in_place_of(code, random << 40).0, TERMS));
    let [kept, dropped] = [low.play("A"), high.play("B")];
    assert_eq!(low.open(&dropped), Err(Refusal::Rival));
    high.open(&kept).unwrap();
    low.open(&high.play("a")).unwrap();
    assert_eq!(low.open(&dropped), Err(Refusal::Rival));
    assert_eq!(low.game().set, high.game().set);
}

#[test]
fn a_room_that_one_side_has_ended_as_abandoned_is_one_game_when_the_other_sends_a_turn() {
    let [mut south, mut north] = in_room(Some("B"));
    let before = north.game();
    let mut game = before.clone();
    let seat = game.match_info.room.clone().unwrap();
    let mut room = Room::open(seat.state().clone(), [9; 16].into()).unwrap();
    room.act(RoomAction::Leave, Duration::ZERO).unwrap();
    game.match_info.room = Some(SavedRoom::new(
        seat.invitation().clone(),
        room.state().clone(),
    ));
    north.library.follow_friend(&before, &game, 0);
    north.library.save(&game, Some(&before));
    assert!(north.library.entries()[0].is_over());

    north.open(&leave_for_turns(&mut south)).unwrap();
    let [entry] = north.library.entries().try_into().unwrap();
    assert!(entry.save.is_some() && north.library.history().is_empty());
}

/// Two players in a room after `A` and `a`, South first. South's `held` move has not been sent.
fn in_room(held: Option<&str>) -> [Player; 2] {
    let states = [
        RoomState::host(TERMS, [1; 16].into()).opened_by_the_host(),
        RoomState::guest([2; 16].into()).opened_by_the_host(),
    ];
    let mut rooms = states.map(|state| Room::open(state.clone(), state.token()).unwrap());
    let now = Duration::ZERO;
    for (who, pit) in [(0, ""), (0, "A"), (1, "a")] {
        if let Ok(pit) = pit.parse() {
            rooms[who].act(RoomAction::Play(pit), now).unwrap();
        }
        for from in [0, 1].repeat(4) {
            if let Some(message) = rooms[from].transmit(now) {
                rooms[1 - from].receive(message.as_bytes(), now).unwrap();
            }
        }
    }
    if let Some(pit) = held {
        let later = Duration::from_secs(60);
        rooms[0]
            .act(RoomAction::Play(pit.parse().unwrap()), later)
            .unwrap();
    }
    [0, 1].map(|who| {
        let mut player = Player::opening(10 + who as u64, TERMS);
        let before = player.game();
        let mut game = before.clone();
        player.library.discard(&before);
        let invitation = Invitation::find("12345671").unwrap();
        let seat = SavedRoom::new(invitation, rooms[who].state().clone());
        game.match_info.turns = None;
        game.set = game
            .match_info
            .follow(seat.clone(), &seat.match_view().unwrap());
        player.library.save(&game, None);
        player
    })
}

fn leave_for_turns(player: &mut Player) -> TurnLink {
    let change = player.game().go_on_by_turns(NOW).unwrap();
    player.library.store_turn(&change, 0);
    player.act(|_| {}).unwrap()
}

#[test]
fn a_room_goes_on_by_turns_as_the_same_game_whichever_side_gives_up_on_it() {
    for leaver in Side::ALL {
        let [mut south, mut north] = in_room(Some("B"));
        let ids = [&mut south, &mut north].map(|player| player.game().match_info.id);
        match leaver {
            Side::South => north.open(&leave_for_turns(&mut south)).unwrap(),
            Side::North => {
                south.open(&leave_for_turns(&mut north)).unwrap();
                north.open(&south.act(|_| {}).unwrap()).unwrap();
            }
        }
        south.open(&north.act(TurnGame::resign).unwrap()).unwrap();
        for (player, id) in [south, north].iter_mut().zip(ids) {
            let game = player.game();
            assert_eq!((game.match_info.id, game.match_info.room), (id, None));
            let [entry] = player.library.entries().try_into().unwrap();
            assert_eq!(format_moves(entry.last().set.game.moves()), "AaB");
        }
    }
}

#[test]
fn a_link_with_no_new_move_takes_the_friend_out_of_the_room_too() {
    let [mut south, mut north] = in_room(None);
    south.open(&leave_for_turns(&mut north)).unwrap();
    north.open(&south.play("B")).unwrap();
    assert_eq!(north.game().set, south.game().set);
}
