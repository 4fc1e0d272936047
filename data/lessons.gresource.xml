<?xml version="1.0" encoding="UTF-8"?>
<!-- A lesson's folder names the ages that it is for, and its file starts with its number. -->
<gresources>
  <gresource prefix="/app/oddsheet/Oddsheet">
    <file compressed="true">lessons/11-14/01-count-the-cases.oddsheet</file>
    <file compressed="true">lessons/11-14/02-add-two-dice.oddsheet</file>
    <file compressed="true">lessons/11-14/11-experiment.oddsheet</file>
    <file compressed="true">lessons/11-14/12-and-or-not.oddsheet</file>
    <file compressed="true">lessons/14-16/03-better-of-two.oddsheet</file>
    <file compressed="true">lessons/14-16/04-at-least-one.oddsheet</file>
    <file compressed="true">lessons/14-16/05-bonuses.oddsheet</file>
    <file compressed="true">lessons/14-16/06-mean-and-spread.oddsheet</file>
    <file compressed="true">lessons/14-16/13-trees.oddsheet</file>
    <file compressed="true">lessons/14-16/14-two-way.oddsheet</file>
    <file compressed="true">lessons/14-16/15-fair-games.oddsheet</file>
    <file compressed="true">lessons/16-18/07-given.oddsheet</file>
    <file compressed="true">lessons/16-18/08-bell.oddsheet</file>
    <file compressed="true">lessons/16-18/09-slopes.oddsheet</file>
    <file compressed="true">lessons/16-18/16-binomial.oddsheet</file>
    <file compressed="true">lessons/any-age/10-duel.oddsheet</file>
  </gresource>
</gresources>
