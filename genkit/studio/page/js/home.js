// The first screen: the three games, and the two jobs that start from a file.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { menu } from "./work.js";

export const cardsPicture = () => h(".fan", { "aria-hidden": true }, [1, 2, 3].map(() => h("i", {}, h("b"))));
export const tablesPicture = () => h(".floor", { "aria-hidden": true },
  [1, 2, 3].map((number) => h("i", {}, h("b", {}, number))));

function gameTile(game) {
  return h("a.game-tile", { href: `#${game.key}`, "data-game": game.key },
    h("img", { src: `cover/${game.key}`, alt: "", width: 400, height: 480 }),
    h("span.band", {},
      h("span", {}, h("span.game-title", {}, game.title), h("small", {}, "Deal a party")),
      icon("right")));
}

function jobTile(route, picture, title, about) {
  return h("a.job-tile", { href: `#${route}` }, picture, h("span", {}, h("strong", {}, title), about), icon("right"));
}

export class HomeScreen {
  title = "";

  view() {
    return h(".home", {},
      h("h1", {}, "What shall we print?"),
      h("p.lead", {}, "Pick a game, and a party is ready at once. Change what you like, then download it."),
      menu.start?.kind === "pack" &&
        h("p.started", {}, "Using the pack ", h("b", {}, menu.start.name), ". Saving a file in it redraws."),
      h(".game-tiles", {}, menu.games.map(gameTile)),
      h(".job-tiles", {},
        jobTile("cards", cardsPicture(), "Your own cards", "Turn a spreadsheet into a deck, for any game."),
        jobTile("convention", tablesPicture(), "A convention", "Turn sign-up lists into tables and packets.")),
      h("p.credits", {}, menu.games.map(({ credit }) => credit).join(" ")));
  }
}

/** What a screen shows until it has a file. */
export function welcomeView(picture, title, about, buttons, hint, more) {
  return h(".welcome", {},
    h(".drop", {},
      picture, h("h1", {}, title), h("p.lead", {}, about), h(".row", {}, buttons), h("p.help", {}, hint), more));
}
