<?xml version="1.0" encoding="UTF-8"?>
<gameSystem id="g" name="Marsh wars">
<sharedSelectionEntries>
<selectionEntry id="e1" name="Marsh reeve" type="model">
<profiles>
<profile id="p1" name="Marsh reeve" typeName="Hero"><characteristics>
  <characteristic name="Fight">5/4+</characteristic>
  <characteristic name="Strength">4</characteristic>
  <characteristic name="Defense">6</characteristic>
  <characteristic name="Attack">2</characteristic>
  <characteristic name="Wounds">2</characteristic>
  <characteristic name="Might">2</characteristic>
  <characteristic name="Fate">1</characteristic>
  <characteristic name="Heroic Actions">March
Strike</characteristic>
  <characteristic name="Keywords">Man Infantry Hero</characteristic>
</characteristics></profile>
<profile id="t1" name="Marsh reeve" typeName="Trackers"><characteristics>
  <characteristic name="Might">OO</characteristic>
  <characteristic name="Fate">O</characteristic>
  <characteristic name="Wounds">OO</characteristic>
</characteristics></profile>
</profiles>
<infoLinks><infoLink id="l1" name="New InfoLink" targetId="r1" type="rule"/></infoLinks>
<selectionEntryGroups>
<selectionEntryGroup id="g1" name="Wargear"><entryLinks>
  <entryLink id="l2" name="Shield" targetId="e3" type="selectionEntry"/>
</entryLinks></selectionEntryGroup>
<selectionEntryGroup id="g2" name="Options"><selectionEntries>
  <selectionEntry id="e4" name="Horse" type="upgrade"><costs><cost name=" Points" value="10.0"/></costs>
</selectionEntry>
</selectionEntries></selectionEntryGroup>
</selectionEntryGroups>
<costs><cost name=" Points" value="60.0"/></costs>
</selectionEntry>
<selectionEntry id="e2" name="Ford lancers" type="upgrade">
<infoLinks><infoLink id="l3" name="Ford lancer" targetId="p2" type="profile"/></infoLinks>
<selectionEntries>
<selectionEntry id="e5" name="Rider" type="model">
<constraints><constraint field="selections" value="1.0" type="min"/></constraints>
<costs><cost name=" Points" value="14.0"/></costs>
</selectionEntry>
<selectionEntry id="e6" name="Horse &amp; lance" type="upgrade">
<constraints><constraint field="selections" value="1.0" type="min"/></constraints>
</selectionEntry>
</selectionEntries>
</selectionEntry>
<selectionEntry id="e3" name="Shield" type="upgrade"/>
</sharedSelectionEntries>
<sharedRules><rule id="r1" name="Mighty Blow"/></sharedRules>
<sharedProfiles>
<profile id="p2" name="Ford lancer" typeName="Warrior"><characteristics>
  <characteristic name="Fight">4/4+</characteristic>
  <characteristic name="Strength">3</characteristic>
  <characteristic name="Defense">6</characteristic>
  <characteristic name="Attack">1</characteristic>
  <characteristic name="Wounds">1</characteristic>
</characteristics></profile>
</sharedProfiles>
</gameSystem>
