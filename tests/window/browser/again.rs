//! The window's tests again, on a phone. Each screen that they look at is checked for a finger too.

macro_rules! again {
    ($($module:ident::$test:ident,)*) => {$(
        #[test]
        #[ignore = "a trial"]
        fn $test() {
            crate::harness::Surface::Phone.with(crate::$module::$test);
        }
    )*};
}

again! {
    a_year::a_year_by_clicks_with_a_reported_battle_a_spell_and_a_winter,
    economy::crews_work_for_a_year_and_a_banner_crosses_their_bridge_untested,
    explained::a_beaten_player_is_told_of_the_ruling_her_retreat_the_pursuit_her_exile_and_the_victory,
    files::every_export_is_saved_and_a_backup_restores_the_campaign,
    founding::a_campaign_starts_on_the_map_and_the_rules_that_the_founder_made,
    hostile::hostile_text_stays_text_on_every_screen,
    organiser::a_campaign_on_paper_is_traced_set_out_and_played_to_its_end,
    records::the_records_fill_as_a_campaign_is_played_to_its_end,
    reveal::a_returning_player_steps_through_what_they_missed,
    tabletop::two_windows_import_lists_fight_with_hidden_orders_and_change_the_map,
    tabletop::one_device_is_passed_behind_a_cover_and_played_by_keyboard,
    upkeep::the_table_corrects_a_hex_pauses_and_gives_a_realm_to_a_guest,
    upkeep::a_seat_moves_to_a_new_computer_by_its_backup,
    waiting::the_bar_names_whom_we_wait_for_and_the_table_goes_on_without_them,
}
