"""The xGear sheet written for other tools. The scripts here never import genkit."""
