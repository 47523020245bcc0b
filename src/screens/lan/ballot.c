/* Voting for a server's next match. */
#include "screens/lan/lan.h"

int ballot_add_rows(App *app, Menu *menu, int first_id)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    const Ballot *ballot = &lobby->ballot;
    if (ballot->count > 0) {
        MenuRow *heading = menu_add_value(menu, NO_ROW, "VOTE", "%d s", lobby->seconds_left);
        heading->fixed = true;
        heading->adjustable = false;
    }
    for (int i = 0; i < ballot->count; i++) {
        char label[ROW_TEXT_SIZE];
        snprintf(label, sizeof label, "%d  %s", ballot->votes[i], ballot->choices[i]);
        menu_add(menu, first_id + i, label);
    }
    return ballot->count;
}

void ballot_vote(App *app, int choice)
{
    Game *game = &app->played.game;
    match_vote(game->match, choice);
    toasts_add(&app->toasts, "You vote for %s", game_status(game)->lobby.ballot.choices[choice]);
}
