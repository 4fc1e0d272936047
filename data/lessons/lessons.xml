<?xml version="1.0" encoding="UTF-8"?>
<!-- docs/teaching.md describes this format. -->
<lessons>
  <lesson sheet="duel">
    <title>Count the 36 cases</title>
    <step light="board[3-3,5-5]">
      <say>Two warriors, V and H, roll one die each, and the higher die wins. Every way that the two
        dice can fall has a cell here. The ringed one is V rolling 3 and H rolling 4. No cell is
        likelier than another, so each has a chance of {chances[2,4]/}.</say>
    </step>
    <step guess="v_outright" light="board[1-6,2-7]=V">
      <ask>How often does V roll strictly higher than H?</ask>
      <say>A little under half, because some rolls are tied. When all cases are equally likely, a
        chance is just a count. Count the V cells: {v_outright/}.</say>
    </step>
    <step light="board[1-6,2-7]=T">
      <say>The ties lie along the diagonal: {tie/}. With equal Fight values a fair roll-off shares
        them out, and V ends on {v_wins}.</say>
    </step>
    <step set="v.fight=4" light="board[1-6,2-7]=V board[1-6,2-7]=T">
      <say>Now V has the higher Fight and takes every tie. No cell has changed, yet V wins
        {v_wins}. Try raising V’s Fight further: once you own the diagonal, there is no more to
        gain.</say>
    </step>
    <step set="v.fight=4" tab="roll">
      <say>Do real dice agree? Roll 10 times, then 1,000. A short run wanders, and a long one
        settles near {v_wins}.</say>
    </step>
  </lesson>

  <lesson sheet="duel" set="v.dice=2">
    <title>The best of two dice</title>
    <step guess="scores[5,1]" light="two_dice[0-5,1-6]=6">
      <ask>V rolls two dice and keeps the better. How often is that a 6?</ask>
      <say>Not quite double one die’s chance. One row and one column hold a 6, but they share the
        corner, which counts only once: {scores[5,1]/}.</say>
    </step>
    <step light="two_dice[0-5,1-6]=5">
      <say>For the better die to be a 5, there must be a 5 and no 6. That is the next L of cells,
        and it is two shorter: {scores[4,1]/}.</say>
    </step>
    <step light="two_dice[0-5,1-6]=1 two_dice[0-5,1-6]=3">
      <say>The Ls shrink through the odd numbers, down to {scores[0,1]/} for a double 1. A second
        die cannot lift the score above 6, but it makes low scores rare.</say>
    </step>
    <step set="h.dice=2 v.fight=4" light="board[5-5,1-1] board[0-0,4-4] board[5-5,4-4]">
      <say>Give both sides two dice, and the cells are no longer equal. Neither roll affects the
        other, so a cell is its row’s chance times its column’s: {scores[4,1]/} × {scores[2,2]/} =
        {chances[4,3]/}.</say>
    </step>
    <step set="h.dice=2 v.fight=4" area="yes" light="board[1-6,2-7]=V board[1-6,2-7]=T">
      <say>Here each row and column is as wide as its chance, so multiplying is measuring a
        rectangle. V’s cells and the ties cover {v_wins} of the square. Add dice to either side and
        watch the shares move.</say>
    </step>
  </lesson>

  <lesson sheet="duel" set="v.dice=3">
    <title>Any number of dice</title>
    <step set="v.dice=6" guess="lookup[5,6]" light="lookup[5-5,6-6]">
      <ask>V rolls six dice. How often is there at least one 6?</ask>
      <say>Far from always. Six chances of one in six cannot simply be added, since a roll with two
        6s would then count twice.</say>
    </step>
    <step light="lookup[0-4,3-3]">
      <say>Try three dice, and count the opposite, which is called the complement. One die avoids a 6
        five times in six, so all three avoid it with a chance of 5/6 × 5/6 × 5/6: the ringed cells
        together. What is left, {lookup[5,3]/}, has at least one 6.</say>
    </step>
    <step light="lookup[4-4,3-3]">
      <say>The same trick gives every row. Take the rolls with nothing above 5, and remove those
        with nothing above 4. That leaves a best die of exactly 5: {lookup[4,3]/}. Click any cell
        to see its sum in the formula bar.</say>
    </step>
    <step light="lookup[5-5,1-10]">
      <say>Each new die helps only when all the others have failed, so each helps less. The chance of
        a 6 goes from {lookup[5,1]} to {lookup[5,2]} with the second die, but only from
        {lookup[5,9]} to {lookup[5,10]} with the tenth.</say>
    </step>
    <step set="v.dice=7 v.fight=6 h.dice=3 h.fight=7" guess="v_wins" area="yes" light="board[6-6,7-7]">
      <ask>V has seven dice and H has three, but H takes the ties. How often does V win?</ask>
      <say>With so many dice, both often roll a 6. That one tied cell is {chances[5,6]} of the
        square, and all of it goes to H.</say>
    </step>
  </lesson>

  <lesson sheet="duel">
    <title>Penalties and Might</title>
    <step set="v.penalty=-1" guess="v_wins" light="board[1-1,1-1] board[6-6,1-1]">
      <ask>In an even duel of one die each, V takes −1 for a heavy weapon. How often does V win now?</ask>
      <say>Every face scores one less. A 6 has become impossible, and since no score is below 1,
        two faces land there: {scores[0,1]/}.</say>
    </step>
    <step set="v.penalty=keep6" light="board[5-6,1-1]">
      <say>If a natural 6 is spared, the gap moves to 5. One face has changed, and V is back up to
        {v_wins}.</say>
    </step>
    <step set="v.might=1" light="board[1-1,1-1] board[6-6,1-1]">
      <say>Now V has no penalty, and spends a point of Might. Every face scores one more, and they
        pile up against the ceiling: a 6 comes {scores[5,1]/} of the time, and V wins {v_wins}.</say>
    </step>
    <step set="v.might=1 v.penalty=-1" guess="v_wins" light="board[1-2,1-1]">
      <ask>V takes the −1 and then adds 1 with Might. How often does V win?</ask>
      <say>They do not quite cancel. A 1 cannot be lowered, but it can be raised, so V never scores
        1. Wherever there is a floor or a ceiling, the order of the steps matters.</say>
    </step>
  </lesson>

  <lesson sheet="cover">
    <title>What +1 on 2d6 is worth</title>
    <step set="rule=open target=7" light="grid[0-5,1-6]=✓">
      <say>In BattleTech two dice are added, and the sum must reach a target number. The ticked
        cells reach it: {open_hit/}.</say>
    </step>
    <step set="rule=open" light="sums[5,1] sums[0,1] sums[10,1] grid[0,1] grid[5,6]
                                 grid[5,1] grid[4,2] grid[3,3] grid[2,4] grid[1,5] grid[0,6]">
      <say>The cells are equally likely, but the sums are not. A 7 fills the longest diagonal,
        {sums[5,1]/}, while a 2 or a 12 has only a corner, {sums[0,1]/}.</say>
    </step>
    <step set="target=7" guess="new_hit" light="to_hit[5-5,1-1] to_hit[5-5,3-3] to_hit[5-5,5-5]">
      <ask>A shot that needs 7 hits {open_hit} of the time. Cover adds 1. How often does it hit now?</ask>
      <say>Raising the target by 1 gives up exactly one diagonal, and here it is the longest. The
        change is {to_hit[5,5]}.</say>
    </step>
    <step set="target=2" light="to_hit[0-10,5-5]">
      <say>At a target of 2 the same +1 gives up only a corner: {to_hit[0,5]}. A modifier has no
        fixed worth. It bites hardest in the middle, where the sums crowd together. Step the target
        number up and watch.</say>
    </step>
  </lesson>

  <lesson sheet="dps" set="damage=100 speed=1 crit=20">
    <title>Averages, slopes and estimates</title>
    <step set="miss=10" guess="mean_damage" light="outcomes[0-2,3-3]">
      <ask>A hit does 100 damage. One swing in five crits for double, and one in ten misses. What
        does a swing do on average?</ask>
      <say>Weigh each outcome by its chance, and add: {outcomes[1,3]} from crits and
        {outcomes[2,3]} from plain hits. No single swing ever does the average.</say>
    </step>
    <step light="weights[1-2,1-1]">
      <say>A slope says what a small change is worth. Take away the misses. Now one more damage
        gives {weights[1,1]} DPS (damage a second), and one more percent of crit gives
        {weights[2,1]}. Raise the damage, and see crit become worth more.</say>
    </step>
    <step set="item.1.ap=42 item.1.crit=1 item.2.ap=70" light="items[0-1,6-6]">
      <say>To estimate an item, multiply each of its stats by that stat’s slope, and add. Item 1
        adds damage and crit, and comes to {item_1_estimate}. Item 2 adds only damage, and comes to
        {item_2_estimate}.</say>
    </step>
    <step set="item.1.ap=42 item.1.crit=1 item.2.ap=70" light="items[1-1,6-7]">
      <say>Item 1 truly gains {item_1_gain}, a little more than its estimate. Its new damage can
        also crit on its new crit chance, and slopes, which move one stat at a time, miss that.</say>
    </step>
    <step set="damage=238 item.1.ap=42 item.1.crit=1 item.2.ap=70" light="items[0-1,6-7]">
      <say>With a harder hit the race is close, and that sliver decides. The estimates are
        {item_1_estimate} against {item_2_estimate}, but the true gains are {item_1_gain} against
        {item_2_gain}. A slope is a straight line drawn on a curve: trust it for small steps.</say>
    </step>
    <step set="miss=1 item.1.hit=5" light="items[0-0,6-7]">
      <say>A cap breaks it altogether. This item removes up to five misses in a hundred swings, and so
        promises {item_1_estimate}. But there is only one to remove, and it gives {item_1_gain}.</say>
    </step>
  </lesson>
</lessons>
