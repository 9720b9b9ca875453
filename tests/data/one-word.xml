<page valign="middle"><text size="headline" align="center">{{ words }}</text></page>
