{# What Tabletop Simulator shows of a card in another player's hand. It is the same for every card. #}
<page fill="#30343c" valign="middle">
  <text font="display" size="sign" color="#ffffff" align="center">?</text>
</page>
