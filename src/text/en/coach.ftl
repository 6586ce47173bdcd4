## Hints

hint-warning-title = Help sets no record
hint-warning = With a hint or a check, this game is assisted: it counts in your statistics but sets no record.
hint-warning-accept = Go on
not-now = Not now
hint-named = { $idea ->
    [naked-single] Somewhere, only one digit fits a square.
    [hidden-single] Somewhere, a digit fits only one square of a row, column or box.
    [locked-candidates] Where a box crosses a row or column, a digit has nowhere else to go.
    [subsets] A few squares and as many digits belong to each other.
    [fish] One digit's places line up across several rows and columns.
    [wings] A few squares with few candidates rule a digit out, whichever way they fall.
    [single-digit] Rows, columns or boxes with few places for one digit link up.
    [chains] A chain of “if not this, then that” leads somewhere.
    [uniqueness] Some candidates would give the puzzle two solutions.
    [almost-locked-sets] Groups of squares with hardly a digit to spare limit each other.
   *[other] Trying one candidate in your head breaks a rule.
} Can you find it?
hint-repeated = You have seen this step, but the notes that it rules out are still on the board.
hint-hidden = Your digits are right, but some hide this pattern, so the drawing leaves them out.
hint-where = Show where
hint-why = Show why
hint-not-your-notes = The hint's candidates, not your notes
hint-skip = Skip to the end
hint-remove = Remove from notes
hint-pencil = Pencil in what is left
hint-write = Your move: write the { $digit }.
hint-strike = Remove the crossed-out notes.
hint-ruled-out = The crossed-out ones cannot fit.
hint-learn = Learn it
got-it = Got it
show-me = Show me
check-clean-title = No mistakes
check-clean = Every digit so far is right.
mistake-title = A digit is wrong
mistake = The puzzle cannot be finished from here. Can you find the slip?
mistake-first = The first wrong move
mistake-shown = At { $time } you put { $digit } in { $cell }.
mistake-imported = The { $digit } in { $cell } was there from the start, and is wrong.
mistake-count = { $count ->
    [one] It is the only wrong digit.
   *[other] In all, { $count } are wrong.
}
mistake-cost = { $count ->
    [0] Going back costs you no right digit.
    [one] Going back also takes back one right digit.
   *[other] Going back also takes back { $count } right digits.
}
mistake-go-back = Go back to it
mistake-remove = { $count ->
    [one] Remove wrong digit
   *[other] Remove wrong digits
}
erased-title = A note is missing
erased = You rubbed out a candidate that is still possible.
erased-shown = Look again at { $cell }: nothing rules out a note that you removed there.

## Learn

weak-spots = Your weak spots
weak-spots-next = The next comes back on { $date }
weak-spots-in-minutes = The next comes back in { $minutes } min
weak-spots-in-hours = The next comes back in { $hours } h
weak-spots-due = { $count ->
    [one] One position is ready
   *[other] { $count } positions are ready
}
weak-spots-done = No weak spot is due just now.
weak-spot-missed = This one will come back soon
known = Only what I know
known-help = What you have learnt is ticked for you. Change it as you like: the puzzle will need nothing else.
known-seen = You spot it in your games
known-always = Always included
known-play = Make my puzzle
known-easier = No { $missing } puzzle found. This needs { $hardest }.
spotting-time = You spot it in about { $time }
lesson-idea = The idea
lesson-page-example = Example
lesson-page-try = Try it
# A button beside a lesson's title, on two short lines. It starts a whole game that needs the technique.
lesson-puzzle = Use it in a game
lesson-find = Find: { $technique }
lesson-ask-place = Find: { $technique }. Tap the square, then the digit that goes in it.
lesson-ask-strike = Find: { $technique }. Tap a square, then a candidate that it rules out there.
# The key was tapped before any square. The tour says it too.
lesson-held = The { $digit } is in hand. Tap its square, or tap { $digit } again to put it down.
lesson-by-candidates = Earlier steps have ruled some candidates out. Go by the small digits: they are all that still fits each square.
wrong-filled = That square is already filled. Tap an empty one.
wrong-no-candidate = There is no candidate { $digit } in { $cell } to rule out. Pick one that is shown.
wrong-clash = The { $digit } would clash with the { $digit } in { $other }. Look again.
# $digits is a list of two or more.
wrong-several-fit = No: its row, column and box still allow { $digits }. Find a square where only one digit fits.
wrong-not-naked = It is { $digit }, but not a naked single: its row, column and box allow { $digits }. Try another square.
wrong-other-places = { $digit } also fits elsewhere in that square’s row, its column and its box. Look again.
wrong-digit = Nothing forces { $digit } into { $cell }, and it is not the answer there. Look again.
wrong-technique = Yes, { $cell } is { $digit }, but another technique shows that. Find: { $technique }.
wrong-struck-answer = Nothing can rule out { $digit } in { $cell }: it is the answer there. Look again.
wrong-not-removed = { $id ->
    [pointing] No other box has all its { $digit }s in line with that square.
    [claiming] No other row or column has all its { $digit }s in that square’s box.
    [naked-pair] No pair of other squares in its row, column or box uses up the { $digit }.
    [hidden-pair] No two other digits are confined to that square and one more.
    [naked-triple] No triple of other squares in its row, column or box uses up the { $digit }.
    [x-wing] No X-Wing on { $digit } clears that square: it clears the rest of two lines.
   *[other] True, { $cell } is not { $digit }, but no { $technique } shows that.
} Look again.
lesson-right = Right, in { $time }
lesson-right-at-last = Right, after a miss
lesson-right-with-help = Right, with a hint
lesson-another = Another

## The introduction

tour = How to play
tour-back = Previous
tour-lines-title = Rows and columns
tour-lines = Fill every empty square so that each row across, and each column down, holds 1 to 9 once each.
tour-boxes-title = Boxes
tour-boxes = The thick lines make nine boxes, like the shaded one. Each box holds 1 to 9 once each, too. That is the whole rule.
tour-place = The shaded box lacks just one digit. Tap its empty square, then that digit below.
tour-clash = Right! Now make a mistake on purpose: put { $digit } in the outlined square.
tour-erase = A row cannot have two { $digit }s. They clash, so both turn red. Tap Erase.
tour-notes = The outlined square could be { $first } or { $second }. Tap it, turn Notes on, and pencil in both.
tour-hint = Notes remember what might fit. When you are stuck, tap Hint and follow it. Try that now.
tour-stray = Not quite. Tap Erase, and try again.
tour-stray-note = That is a full-size digit, not a note. Tap Erase, then turn Notes on.
tour-also-right = That is right too. Now fill the empty square of the shaded box.
tour-done-title = You are ready
tour-done = Every puzzle has one solution and needs no guessing. Starter is the gentlest, and Learn has a lesson for each harder idea.
tour-play = Play a Starter

## Review

review = Review
review-title = Review · { $game }
play-again = Play it again
review-slips = { $count ->
    [0] No slips
    [one] One slip
   *[other] { $count } slips
}
review-stalls = { $count ->
    [0] no long stalls
    [one] one long stall
   *[other] { $count } long stalls
}
review-help = Drag the timeline to watch the game again.
review-stall = { $time } stall
review-slip = Slip
review-at = at { $time }
review-open-step = You could have used: { $technique }.
review-show-step = Show the step
review-harder = The next digit also took: { $technique }.
review-standing = A wrong { $digit } stood in { $cell }.
# "It" is the wrong digit of the sentence before.
review-hidden-step = It hid the next step: { $technique }.
review-without-slips = Worked out without the wrong digits
review-slip-words = The { $digit } in { $cell } is wrong.
review-timeline = Timeline
review-move = Move { $n } of { $m }, at { $time }
review-earlier = Previous move
review-later = Next move
