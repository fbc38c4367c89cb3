//! Every screen and dialog, with the hardest things that each has to show.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*};
use mangala::Signal;
use mangala_rules::{Game, Side, TimeControl, Variant};
use mangala_saves::{Against, Finished, Matchup, Opponent};

use super::{Device, Phone, network, school};

pub const SIZES: [Vec2; 4] = [
    vec2(320.0, 568.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
    vec2(820.0, 1180.0),
];

pub const SMALLEST_ACROSS: Vec2 = vec2(568.0, 320.0);
pub const SMART_BOARD: Vec2 = vec2(1920.0, 1080.0);

const CROWDED: &str = "position=30-1-0-2-12-3-0-1-7-2-0-4-9-1-S";
const FULL_STORE: &str = "position=2-1-0-2-1-3-0-1-7-2-0-4-48-1-S";
const NINE_CROWDED: &str = "position=40-1-0-2-17-X-9-10-3-12-2-X-5-21-0-1-7-4-15-13-S";
const FIVE_CROWDED: &str = "position=23-1-0-2-5-6-1-0-3-1-4-4-S";
const LAST_MOVE: &str = "position=0-0-0-0-0-1-3-0-2-0-0-4-18-20-S";

/// A device with a history that has a game of each kind, and names as long as names get.
pub fn seasoned(device: Device) -> Device {
    let opponents = [
        Opponent::Computer(mangala_engine::Level::ALL[5]),
        Opponent::Person,
        Opponent::Friend,
    ];
    let games = (0..12).map(|index| {
        let mut game = Game::new(Variant::ALL[index % 3]);
        let pick = |game: &Game| {
            game.legal_moves()
                .cycle()
                .nth(index + game.moves().len() / 2)
        };
        while let Some(pit) = pick(&game) {
            game.play(pit).unwrap();
        }
        let played = (index != 10).then_some(Matchup {
            side: Side::South,
            opponent: opponents[index / 2 % 3],
        });
        let names = ["South", "North"].map(|tag| (tag.into(), "W".repeat(8) + " Çğıİöşü Wwwwww"));
        let tags = if played.is_none() {
            names.into()
        } else {
            Vec::new()
        };
        Finished {
            ended_at: 1_790_000_000 + index as u64 * 90_000,
            played,
            tags,
            set: game.into(),
        }
    });
    device.import(games);
    device
}

/// Sets up each scene on a device from `new`, and hands it to `look`.
pub fn tour(new: impl Fn() -> Device, mut look: impl FnMut(&str, &mut Phone)) {
    let mut walk = |phone: &mut Phone, steps: &[(&str, &str)]| {
        for (name, taps) in steps {
            if !taps.is_empty() {
                phone.resize(SIZES[1]).settle().taps(taps);
            }
            look(name, phone);
        }
    };
    let mut phone = Phone::start(seasoned(new()), "");
    walk(
        &mut phone,
        &[
            ("welcome", ""),
            ("home", "more"),
            ("home-two", "lessons-decline against-person"),
            ("options", "against-computer options clock-30"),
            ("settings", "clock-none back settings"),
            ("persona", "persona nickname-15"),
            ("collection", "back collection"),
            ("advanced", "back advanced"),
            ("about", "back about"),
            ("licence", "licences"),
            ("rules", "back back back rules"),
            ("lessons", "back lessons"),
            ("aim", "lesson-mangala-board"),
            ("direction", "next next"),
            ("lesson", "back lesson-mangala-empty-pit"),
            ("puzzles", "back back puzzles"),
            ("puzzle", "today-puzzle hint"),
            ("puzzles-choose", "back puzzles-choose puzzle-mangala-2"),
            ("study", "back back study"),
            ("setup", "setup pit-C setup-more"),
            ("setup-fault", "setup-clear"),
            (
                "analysis",
                "setup-usual done pit-E pit-a review-previous pit-c review-previous",
            ),
            ("moves", "moves"),
            ("analysis-more", "close more"),
            ("play-on", "analysis-play"),
            ("studies", "cancel back"),
            ("progress", "progress"),
            ("history", "back back history"),
            ("delete-game", "delete-0"),
            ("results", "cancel history-tab-results"),
            ("records", "history-tab-transfer"),
            ("delete", "history-clear"),
            (
                "friend",
                "cancel back against-friend play key-1 key-2 key-3 room-join",
            ),
        ],
    );
    phone.resize(SIZES[1]).settle().taps("back history game-2");
    phone.until("the review", |mirror| {
        !mirror
            .controls
            .iter()
            .any(|control| control.label.contains('…'))
    });
    walk(
        &mut phone,
        &[
            ("review", ""),
            ("review-line", "review-line"),
            ("mistake", "review-mistakes"),
        ],
    );

    phone
        .resize(SIZES[1])
        .post(Signal::Link("?variant=mangala".into()))
        .settle();
    walk(
        &mut phone,
        &[
            ("mangala", ""),
            ("pause", "pause"),
            ("resign", "resign"),
            ("play-moves", "cancel pit-A pit-B moves"),
        ],
    );
    for (name, query) in [
        ("kalah", CROWDED),
        ("oware", &CROWDED.replace("30-1", "30-0")),
        ("mangala", FULL_STORE),
        ("togyzkumalak", NINE_CROWDED),
        ("bestemshe", FIVE_CROWDED),
    ] {
        phone
            .post(Signal::Link(format!("?variant={name}&{query}")))
            .settle();
        walk(&mut phone, &[(&format!("{name}-crowded"), "")]);
    }
    phone
        .resize(SIZES[1])
        .post(Signal::Link(format!("?{LAST_MOVE}")))
        .settle()
        .taps("pit-F")
        .frames(12);
    walk(&mut phone, &[("result", "")]);

    let mut phone = Phone::start(new(), "");
    phone.taps("lessons lesson-mangala-ending pit-F next pit-F next pit-E next");
    walk(&mut phone, &[("coached", "")]);
    pose(&mut phone, SIZES[1], "en");
    phone.win().frames(12);
    walk(&mut phone, &[("win", ""), ("picture", "prize picture")]);
    phone
        .resize(SIZES[1])
        .settle()
        .taps("close home level-4 play")
        .play_out()
        .until_enabled("turning-point");
    walk(&mut phone, &[("loss", ""), ("home-climbing", "home")]);
    let mut phone = Phone::start(new(), "position=3-2-4-2-1-3-5-4-2-4-6-2-5-5-S");
    // Time all but stands, so that the remark stays.
    phone.tap("pit-F").until("the remark", |mirror| {
        mirror.speech.iter().any(|said| said.text.contains('“'))
    });
    walk(
        phone.frame_length(Duration::from_micros(1)),
        &[("banter", "")],
    );

    let mut phone = Phone::start(new(), "");
    walk(
        &mut phone,
        &[
            ("rules-nine", "variant-togyzkumalak rules"),
            ("lessons-nine", "back lessons"),
            ("lesson-nine", "lesson-togyzkumalak-tuzdyk pit-H"),
            ("setup-nine", "back back study setup pit-c setup-tuzdyk"),
            ("analysis-nine", "done"),
        ],
    );
    phone
        .resize(SIZES[1])
        .post(Signal::Link("?variant=togyzkumalak".into()))
        .settle();
    walk(&mut phone, &[("togyzkumalak", "")]);
    phone
        .resize(SIZES[1])
        .post(Signal::Link("?variant=togyzkumalak&vs=person".into()))
        .settle();
    walk(&mut phone, &[("two-nine", "pit-H")]);
    let last_move = "?variant=togyzkumalak&position=X-0-0-0-1-1-0-1-1-3-0-1-0-2-0-1-1-1-78-71-S";
    phone
        .resize(SIZES[1])
        .post(Signal::Link(last_move.into()))
        .settle()
        .taps("pit-I")
        .frames(12);
    walk(&mut phone, &[("result-nine", "")]);
    let mut one = Phone::start(new(), "variant=togyzkumalak&vs=turns");
    let mut other = Phone::start(new(), "");
    other
        .post(Signal::Link(one.taps("pit-H").mirror().turn_link))
        .settle();
    walk(&mut other, &[("guest-nine", "")]);

    let mut one = Phone::start(new(), "vs=turns");
    walk(&mut one, &[("turn-ready", "pit-C")]);
    let mut other = Phone::start(new(), "");
    other.post(Signal::Link(one.mirror().turn_link)).settle();
    walk(
        &mut other,
        &[("turn-guest", ""), ("turn-ending", "pause resign confirm")],
    );
    one.resize(SIZES[1])
        .post(Signal::Link(other.mirror().turn_link))
        .settle()
        .frames(12);
    walk(
        &mut one,
        &[
            ("turn-won", ""),
            (
                "home-turns",
                "rematch turn-send pause home against-friend play-again-0 pit-A pause home",
            ),
        ],
    );

    let mut phone = Phone::start(
        new().with(|settings| settings.board_across = true),
        "variant=oware&vs=person",
    );
    walk(
        &mut phone,
        &[("oware-across", "pit-C"), ("agree", "far-pause agree")],
    );

    let time = Some(TimeControl {
        seconds: 5400,
        increment: 10,
    });
    let device = new().with(|settings| {
        (settings.against, settings.terms.sets, settings.terms.time) = (Against::Person, 5, time)
    });
    let names = ["Ayşe", "Abdurrahman Büyükkara"].map(|name| Some(name.into()));
    let mut phone = Phone::start(device.with(|settings| settings.names = names), "");
    walk(
        &mut phone,
        &[
            ("ready", "play"),
            ("who-resigns", "ready pit-C pause resign"),
        ],
    );
    phone.resize(SIZES[1]).settle().taps("confirm").frames(12);
    walk(
        &mut phone,
        &[
            ("set-result", ""),
            ("match", "next-set ready"),
            ("home-continue", "pause home"),
            ("history-match", "history"),
            ("sets", "game-0"),
        ],
    );

    let mut phone = Phone::start(
        new().with(|settings| (settings.against, settings.terms.time) = (Against::Person, time)),
        "",
    );
    walk(
        &mut phone,
        &[
            ("two", "play ready pit-A pit-c"),
            ("far-pause", "far-pause"),
        ],
    );

    let mut phone = Phone::start(new(), "position=4-4-4-4-4-3-3-4-4-4-4-4-1-1-S");
    let pit = phone.control("pit-F").rect.center();
    phone.touch(0, TouchPhase::Started, pit).frames(2);
    walk(&mut phone, &[("preview", "")]);

    let mut phone = Phone::start(new(), "");
    walk(
        &mut phone,
        &[("tournaments", "tournaments"), ("join", "join")],
    );
    phone.resize(SIZES[1]).settle().taps("back tournament-new");
    let list = "5-A Sınıf Listesi\nS.No;Öğrenci No;Adı;Soyadı;Cinsiyeti\n1;72;Ayşe;Yılmaz;Kız\n\
        2;9;Abdurrahman;Büyükkaraosmanoğlu;Erkek\n3;412;Can;Işık;Erkek\nToplam Öğrenci Sayısı: 3";
    phone.post(Signal::File(list.into())).settle();
    walk(
        &mut phone,
        &[("class-list", ""), ("tournament-new", "back")],
    );
    let names = "Ayşe Yılmaz\nAbdurrahman Büyükkaraosmanoğlu\nCan Işık\nDeniz Öz\nEce Çelik\nFırat Ak\nGül Ay";
    phone
        .resize(SIZES[1])
        .settle()
        .type_into("pupils-type", names)
        .taps("notice rounds-fewer rounds-fewer");
    walk(
        &mut phone,
        &[
            (
                "round",
                "round-pair table-1 score-2-1 table-2 score-north-absent",
            ),
            ("table", "table-3"),
            ("podium", "score-north round-podium"),
            ("pupils", "tab-pupils"),
            ("pupil", "pupil-1"),
            ("hall", "close tab-devices hall-open"),
        ],
    );
    let link = format!("tournament={}", phone.label("room-code"));
    let mut phones = [phone, Phone::launch(new(), &link)];
    network::together(&mut phones, |phones| {
        phones[0].find("let-in-0").is_some() && phones[1].find("visit-sign").is_some()
    });
    let [mut teacher, mut pupil] = phones;
    walk(&mut teacher, &[("hall-waiting", "")]);
    walk(&mut pupil, &[("visit-waiting", "")]);
    drop((teacher, pupil));

    let mut teacher = school::teacher(new());
    teacher.post(Signal::File(school::class_list())).settle();
    walk(
        &mut teacher,
        &[
            ("list-sources", "list-category"),
            ("class", "close back"),
            (
                "picking",
                "tab-homework homework-new homework-puzzles puzzle-mangala-3 puzzles-draw",
            ),
            ("assigning", "puzzles-take"),
        ],
    );
    let link = teacher.resize(SIZES[1]).settle().sent_by("homework-set");
    teacher
        .post(Signal::Pasted(school::chat(&link, 2..22)))
        .settle();
    walk(
        &mut teacher,
        &[
            ("answers", "notice"),
            ("class-homework", "back"),
            ("roll", "tab-pupils tournament-new roll-1"),
            (
                "championship",
                "roll-done notice categories-apart teams-class rounds-fewer rounds-fewer rounds-fewer",
            ),
        ],
    );
    pose(&mut teacher, SIZES[1], "en");
    (0..2).for_each(|_| school::play_round(&mut teacher));
    walk(
        &mut teacher,
        &[
            ("round-categories", ""),
            ("round-tools", "round-tools"),
            ("wall", "close wall"),
            ("teams", "back round-podium ranking-2"),
            ("paper", "paper"),
            (
                "ceremony",
                "close ceremony ceremony-next ceremony-next ceremony-next",
            ),
            ("tournaments-listed", "back back"),
            ("classes", "classes"),
            ("season", "class-0 tab-season"),
            ("class-pupil", "pupil-8"),
        ],
    );
    let mut pupil = Phone::start(new(), "");
    pupil.post(Signal::Link(link)).settle();
    walk(&mut pupil, &[("homework", "homework-go-on hint back")]);
    pupil
        .resize(SIZES[1])
        .settle()
        .type_into("homework-send", "7");
    walk(
        &mut pupil,
        &[("homework-send", ""), ("puzzles-homework", "close back")],
    );

    let mut host = network::host(new(), &network::serve());
    walk(&mut host, &[("lobby", "")]);
    let mut guest = network::guest_of(&mut host);
    walk(
        &mut host,
        &[("room", ""), ("gallery-asking", "pause gallery")],
    );
    guest.until_enabled("gallery-allow");
    walk(&mut guest, &[("gallery-wanted", "")]);
    guest.taps("gallery-allow");
    host.until_enabled("room-copy");
    walk(&mut host, &[("gallery", "")]);
    let mut watcher = Phone::launch(new(), "");
    watcher.post(mangala::Signal::Link(host.label("room-link")));
    let mut phones = [host, guest, watcher];
    network::together(&mut phones, |phones| phones[2].screen() == "watch");
    let [mut host, guest, mut watcher] = phones;
    walk(&mut watcher, &[("watch", "")]);
    walk(&mut host, &[("phrases", "gallery-stop phrases")]);
    drop((guest, watcher));
    host.resize(SIZES[1]).frames(2).tap("close");
    host.until("the question", |mirror| {
        mirror
            .controls
            .iter()
            .any(|control| control.id == "away-wait")
    });
    walk(&mut host, &[("friend-away", "")]);

    let mut host = network::host(
        new().with(|settings| settings.terms.sets = 3),
        &network::serve(),
    );
    let mut guest = network::guest_of(&mut host);
    host.taps("pause resign confirm")
        .until_enabled("next-set")
        .taps("next-set")
        .frames(12);
    walk(&mut host, &[("room-set-result", "")]);
    guest.frames(1);

    let _introducer = network::PeerServer::start();
    let services = network::fresh_install().services;
    let mut phone = Phone::start(Device { services, ..new() }, "vs=friend");
    walk(
        &mut phone,
        &[
            ("friend-internet", ""),
            ("consent", "room-create"),
            ("lobby-code", "internet-allow"),
        ],
    );
}

/// Shows the scene at `size`, in the language with this tag.
pub fn pose(phone: &mut Phone, size: Vec2, language: &str) {
    phone
        .post(Signal::Link(format!("?lang={language}")))
        .resize(size)
        .frames(4);
}
