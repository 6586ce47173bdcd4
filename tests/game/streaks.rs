//! Streaks far from Korea.

use ahop::game::{Dailies, Finish, Now, Origin, UtcOffset, korean_date, until_next_board};
use chrono::{DateTime, TimeDelta, Utc};
use proptest::prelude::*;

use crate::results::finish;
use crate::{at, utc};

const NEW_YORK: UtcOffset = UtcOffset(-5 * 60);

fn solve_at(dailies: &mut Dailies, moment: DateTime<Utc>, zone: UtcOffset) {
    let solved = finish(Origin::Daily(korean_date(moment)), 1, &moment.to_rfc3339());
    dailies.add(&Finish { utc_offset: Some(zone), ..solved });
}

fn streak(dailies: &Dailies, utc: DateTime<Utc>, utc_offset: UtcOffset) -> usize {
    dailies.streak(Now { utc, utc_offset, ..at(0) }, &[]).days
}

#[test]
fn a_board_on_each_of_the_players_own_days_is_a_streak_wherever_they_go_next() {
    let mut dailies = Dailies::default();
    for moment in ["11T08", "12T20", "13T20"] {
        solve_at(&mut dailies, utc(&format!("2027-01-{moment}:00:00-05:00")), NEW_YORK);
    }
    let on = |moment, zone| streak(&dailies, utc(&format!("2027-01-{moment}:00:00-05:00")), zone);
    assert_eq!(["13T21", "14T23", "15T09", "15T11"].map(|it| on(it, NEW_YORK)), [3, 3, 3, 0]);
    assert_eq!(on("13T21", UtcOffset(9 * 60)), 3);
}

#[test]
fn missing_both_a_board_and_a_day_ends_it() {
    let mut dailies = Dailies::default();
    for moment in ["2027-01-11T20:00:00-05:00", "2027-01-13T20:00:00-05:00"] {
        solve_at(&mut dailies, utc(moment), NEW_YORK);
    }
    assert_eq!(streak(&dailies, utc("2027-01-13T21:00:00-05:00"), NEW_YORK), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn in_any_zone_at_any_hours_a_daily_player_never_loses_it(
        zone in -12..=14_i16,
        hours in prop::collection::vec(0..24_i64, 1..12),
    ) {
        let (zone, mut dailies) = (UtcOffset(zone * 60), Dailies::default());
        let midnight = utc("2027-02-01T00:00:00Z") - TimeDelta::from(zone);
        for (day, hour) in (0..).zip(hours) {
            let mut moment = midnight + TimeDelta::hours(24 * day + hour);
            if dailies.on(korean_date(moment)).is_some() {
                // They solved this board yesterday, and come back for the next.
                moment += until_next_board(moment);
            }
            prop_assert_eq!(streak(&dailies, moment, zone), dailies.iter().count());
            solve_at(&mut dailies, moment, zone);
            prop_assert_eq!(streak(&dailies, moment, zone), dailies.iter().count());
        }
    }
}
